/** A pull request template of GitHub or GitLab, read as a checklist whose items are its headings. */
import { parseStructure } from '../../documents/formats/format';
import { MARKDOWN } from '../../documents/formats/markdown/index';
import { plainText } from '../../documents/formats/markdown/inline';
import type { Block, Structure } from '../../documents/structure';
import { DEFAULT_LANGUAGE } from '../../language/index';
import { either } from '../../text/either';
import { lineAround } from '../../text/lines';
import { stemOf } from '../../text/paths';
import { blanked, overlapping, type Span } from '../../text/span';
import { checklistKey, headingKey, lineKey } from '../checklists';
import type { ChecklistItem } from '../concept';
import type { FoundSource, GlossaryFormat, GraphFile, Neighbours } from './format';
import { unlessUnreadable } from './unreadable';

const ONE_TEMPLATE = /(?:^|\/)pull_request_template(?:\.md|\.txt)?$/i;
const ONE_OF_SEVERAL = either(
  [
    /(?:^|\/)pull_request_template\/[^/]+\.md$/, // GitHub
    /(?:^|\/)\.gitlab\/merge_request_templates\/[^/]+\.md$/, // GitLab
  ],
  'i',
);
const BOLD_LINE = /^(?:[-*] +)?(\*\*|__)[^\n]+?\1[ :?]*(?=\r?\n|<!--|[*_]?\(|$)/;
const BELOW_ALL_HEADINGS = 7;

export const PULL_REQUEST_TEMPLATE: GlossaryFormat = {
  name: 'a pull request template',
  claims: (path, kind) => (kind === 'glossary' || kind === 'in-glossary') && isTemplate(path),
  read: (text, path) => read(text, path!),
  find,
};

interface Section {
  title: string;
  level: number;
  /** Up to the next heading of any level. */
  body: Span;
}

function isTemplate(path: string): boolean {
  return ONE_TEMPLATE.test(path) || (ONE_OF_SEVERAL.test(path) && stemOf(path).toLowerCase() !== 'readme');
}

/** If several templates have the same name, GitHub prefers the one in `.github`, then the root, then `docs`. */
function find(paths: readonly string[], neighbours: Neighbours): FoundSource[] {
  const rank = (path: string): number => path.split('/').length - (/\/\.git(?:hub|lab)\//.test(path) ? 1.5 : 0);
  const lastIsBest = paths.filter(isTemplate).sort((a, b) => rank(b) - rank(a));
  return [...new Map(lastIsBest.map((path) => [templateName(path), path])).values()]
    .filter((path) => unlessUnreadable(() => read(neighbours.text(path), path)))
    .map((path) => ({ path }));
}

/** The checklist's name. A template such as `security.md` gets a suffix, so that it does not replace a built-in one. */
export function templateName(path: string): string {
  const name = checklistKey(stemOf(path));
  return Object.hasOwn(DEFAULT_LANGUAGE.checklists.builtIn, name) ? `${name}_template` : name;
}

function read(text: string, path: string): GraphFile {
  const structure = parseStructure(text, MARKDOWN);
  const sections = required(sectionsOf(text, structure), text);
  const items = new Map(sections.map((one, index) => [headingKey(one.title), itemOf(one, index, text, structure)]));
  if (items.size === 0) throw new Error('has no heading that asks for an answer; add one, such as "## Testing"');
  const templateLines = text.split('\n').map(lineKey);
  return {
    path,
    concepts: [],
    checklist: { name: templateName(path), items: [...items.values()], appliesTo: [], templateLines, path },
  };
}

/** The template's sections. If it has no headings, its bold lines are used as headings. */
function sectionsOf(text: string, { blocks, comments }: Structure): Section[] {
  const boldLineOf = ({ start, end, ticked }: Block): (Span & { level: number })[] => {
    const line = ticked === undefined ? BOLD_LINE.exec(text.slice(start, end))?.[0] : undefined;
    return line ? [{ start, end: start + line.length, level: BELOW_ALL_HEADINGS }] : [];
  };
  const headings = blocks.filter(({ kind }) => kind === 'heading');
  const titles = headings.length > 0 ? headings : blocks.flatMap(boldLineOf);
  return titles.map((title, index) => {
    const next = titles[index + 1];
    const words = plainText(blanked(text, title, overlapping(comments, title), ' ')).replace(/:\w+:/g, '');
    return {
      title: lineKey(words).replace(/\s*:$/, ''),
      level: title.level,
      body: { start: title.start, end: next ? lineAround(text, next.start).start : text.length },
    };
  });
}

/** The sections that need an answer: not optional ones or their subsections, nor headings that only group others. */
function required(sections: Section[], text: string): Section[] {
  const wording = DEFAULT_LANGUAGE.checklists;
  let optionalLevel = Infinity;
  return sections.filter(({ title, level, body }, index) => {
    if (level > optionalLevel) return false;
    const [headingLine = '', ...lines] = text.slice(body.start, body.end).split('\n');
    const prompt = lines.filter((line) => !/^\s*[-*+] /.test(line)).join('\n');
    const hasParts = (sections[index + 1]?.level ?? 0) > level && !wording.namesAPart(sections[index + 1]!.title);
    const isOptional = wording.isOptional(headingLine, prompt);
    optionalLevel = isOptional ? level : Infinity;
    const isGroup = hasParts && lines.join('').trim() === '';
    return !isOptional && !isGroup && headingKey(title) !== '' && !wording.namesAPart(title);
  });
}

function itemOf({ title, body }: Section, index: number, text: string, structure: Structure): ChecklistItem {
  const id = headingKey(title);
  const words = id.split('_');
  // A heading such as "How has this been tested?" also gets the terms of the built-in item that it resembles.
  const builtInTerms = Object.values(DEFAULT_LANGUAGE.checklists.builtIn.code_review ?? {})
    .map(([, ...terms]) => terms)
    .filter((terms) => terms.some((term) => words.includes(term)))
    .flat();
  const listed = overlapping(structure.enclosures?.list ?? [], body).flatMap((list) =>
    overlapping(structure.blocks, list),
  );
  const choices = listed
    .filter(({ ticked }) => ticked === undefined)
    .map(({ start, end }) => lineKey(text.slice(start, end)));
  return {
    id,
    description: '',
    terms: [words.join(' '), ...builtInTerms],
    section: { heading: title, choices, isOpening: index === 0, acceptsNone: builtInTerms.length === 0 },
  };
}
