/** MyST's `{glossary}` directive in a Markdown page. */
import { plainText } from '../../../documents/formats/markdown/inline';
import { marksOf, withMacrosAsWords } from '../../../documents/formats/markdown/macros';
import type { Concept } from '../../concept';
import type { Neighbours } from '../format';
import { Includes, LONGEST_PARAGRAPH, sourceLines, type SourceLine } from '../source-lines';
import { rstConcepts } from './rst';
import { conceptsOfTerms, indentOf, termEntries } from './terms';

const FENCE = /^\s*(`{3,}|~{3,}|:{3,})\s*(?:\{([\w:-]+)\})?([^`]*)$/;

export function mayHoldMystGlossary(text: string): boolean {
  return /[`~:]\s*\{glossary\}|\.\. +glossary::/.test(text);
}

export function mystConcepts(text: string, path: string, neighbours: Neighbours): Concept[] {
  if (!mayHoldMystGlossary(text)) return [];
  const directives = directivesIn(sourceLines(text, path));
  const bodies = (wanted: string): SourceLine[][] =>
    directives.flatMap(({ name, body }) => (name === wanted ? [body] : []));
  const entries = bodies('glossary').flatMap((body) => termEntries(withoutOptions(body)));
  const marks = marksOf(text);
  return [
    ...conceptsOfTerms(entries, {
      nameOf: (term) => plainText(withMacrosAsWords(term, marks)),
      descriptionOf: (definition) => withMacrosAsWords(firstParagraph(definition), marks),
    }),
    ...rstConcepts(bodies('eval-rst').flat(), new Includes(path, 'glossary', neighbours), neighbours),
  ];
}

/** The `glossary` and `eval-rst` directives, at any depth. Those in a code block are examples, and are skipped. */
function directivesIn(lines: SourceLine[]): { name: string; body: SourceLine[] }[] {
  const found: { name: string; body: SourceLine[] }[] = [];
  const open: string[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index]!;
    const [, marks, name, rest] = FENCE.exec(line.text) ?? [];
    if (!marks) continue;
    const isRead = name === 'glossary' || name === 'eval-rst';
    const isCode = name ? name.startsWith('code') : !marks.startsWith(':');
    if (!name && !rest && marks === open.at(-1)) open.pop();
    else if (!isRead && !isCode) open.push(marks);
    else {
      const end = endOfFence(lines, index, marks, indentOf(line) + 4);
      if (isRead) found.push({ name, body: lines.slice(index + 1, end) });
      index = end;
    }
  }
  return found;
}

function endOfFence(lines: SourceLine[], start: number, marks: string, indentLimit = Infinity): number {
  let end = start + 1;
  const closes = (line: SourceLine): boolean =>
    line.text.trim().startsWith(marks) && /^\s*(.)\1+$/.test(line.text) && indentOf(line) < indentLimit;
  while (end < lines.length && !closes(lines[end]!)) end++;
  return end;
}

/** Drops a directive's options if they are a block of YAML between two `---` lines. */
function withoutOptions(body: SourceLine[]): SourceLine[] {
  const isRule = ({ text }: SourceLine): boolean => text.trim() === '---';
  return body[0] && isRule(body[0]) ? body.slice(body.findIndex((line, index) => index > 0 && isRule(line)) + 1) : body;
}

function firstParagraph(lines: SourceLine[]): string {
  const paragraph: string[] = [];
  for (let index = 0; index < lines.length; index++) {
    const text = lines[index]!.text.trim();
    const marks = FENCE.exec(text)?.[1];
    if (text && !marks && !text.startsWith('%')) paragraph.push(text.replace(/^[-*+] +/, ''));
    else if (paragraph.length > 0) break;
    if (marks) index = endOfFence(lines, index, marks);
  }
  return paragraph.join(' ').slice(0, LONGEST_PARAGRAPH);
}
