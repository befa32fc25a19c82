import type { Term } from '../../glossary/concept';
import { DEFAULT_LANGUAGE } from '../../language/index';
import type { Analysis } from '../../match/analysis';
import { mentionAt } from '../../match/mention-at';
import { isAvoided, type Mention } from '../../match/mentions';
import { placeOf } from '../../match/place';
import { swapOf, wantedFor } from '../../match/swaps';
import { termKey } from '../../text/fold';
import { shifted, spanAt, type Edit } from '../../text/span';
import { levelOf, withReasons } from './concept-rules';
import type { DiagnosticRule, Fix, Flaw } from './finding';
import { keptAsProse } from './line-opening';
import { withListedWords } from './listed-words';
import { mayBeCode } from './may-be-code';
import { isPlainWords } from './plain-words';

export const AVOIDED_TERM: DiagnosticRule<'avoided-term'> = {
  code: 'avoided-term',
  summary: 'The team has dropped this term.',
  help: "Use the concept's name, or run `terraphim-agent check --fix`.",
  check: (analysis) => withListedWords(analysis, check(analysis)),
  needsGraph: true,
  fixesUnattended: true,
  silencedBy: 'block',
  isAboutTerm: true,
  replacesTerm: true,
  fixesAt(analysis, offset) {
    const mention = mentionAt(analysis, offset);
    return mention ? replacementsAt(analysis, mention) : [];
  },
};

function check(analysis: Analysis): Flaw[] {
  return analysis.mentions.flatMap((mention): Flaw[] => {
    if (!mention.clear || !isAvoided(mention)) return [];
    if (!mention.block && !canBeRenamed(analysis, mention)) return [];
    // A concept's own text may say what it used to be called.
    const own = analysis.definedAt(mention.start);
    if (mention.terms.some((term) => term.concept === own)) return [];
    const concepts = mention.terms.map(({ concept }) => concept);
    const severity = levelOf('avoided-term', concepts, analysis.context);
    if (!severity) return [];
    const names = mention.terms.map((term) => `“${wantedFor(term, analysis.language)}”`).join(' or ');
    const message = `Use ${names} instead of “${analysis.prose.slice(mention.start, mention.end).replace(/\s+/g, ' ')}”.`;
    const { start, end, terms } = mention;
    return [
      {
        start,
        end,
        message: withReasons(message, concepts),
        severity,
        subject: terms[0]!.text,
        inIdentifier: !mention.block,
        needsPerson: terms.length > 1 || !swapOf(terms[0]!, analysis.language).isEverSure,
        fixes: () => replacementsAt(analysis, mention),
      },
    ];
  });
}

/**
 * Whether an identifier is worth a warning: the project checks its names, and the concept's name can be part of one, as
 * "HTTP/2" cannot.
 */
function canBeRenamed({ context, format, path = '' }: Analysis, { terms }: Mention): boolean {
  const fits = terms.some(({ concept }) => /^[\p{L}\p{M}\d _-]+$/u.test(concept.name));
  return context.checkIdentifiers && fits && format?.code?.ownsNamesIn(path) === true;
}

/**
 * The fixes that replace an avoided term. The last edit of each replaces the term itself. An identifier gets none,
 * since only the language's own rename knows every use of a name.
 */
export function replacementsAt(analysis: Analysis, mention: Mention): Fix[] {
  if (!mention.block || !isAvoided(mention) || analysis.text[mention.start] === '`') return [];
  if (mention.limit === 'read-only') return [];
  return mention.terms.flatMap((term) => replacement(analysis, mention, term) ?? []);
}

function replacement(analysis: Analysis, mention: Mention, term: Term): Fix | undefined {
  const block = mention.block!;
  const found = swapOf(term, analysis.language).replacementAt(placeOf(analysis.prose, block, mention));
  if (!found || (mention.limit && !isPlainWords(found.words.text))) return undefined;
  const words = { start: block.start + found.words.start, end: block.start + found.words.end, text: found.words.text };
  const agreements = found.agreements.map((edit) => shifted(edit, block.start));
  const isEditable = (edit: Edit): boolean => spanAt(block.runs, edit.start)?.limit !== 'read-only';
  const text = analysis.format?.markup?.escape(words.text) ?? words.text;
  const escaped = keptAsProse({ start: words.start, end: words.end, text }, analysis);
  if (!escaped) return undefined;
  // A heading's words make its anchor, and a site may make a page's address from its title.
  const keepsAnchor = block.level === 0 || words.text.toLowerCase() === analysis.slice(words).toLowerCase();
  const isOnlyMeaning = mention.clear && mention.terms.length === 1;
  const isSure = found.sure && !term.concept.fixAsks && agreements.every(isEditable) && !isForeignName(term, analysis);
  return {
    title: `Replace with “${words.text}”`,
    wanted: wantedFor(term, analysis.language),
    edits: [...agreements.filter(isEditable), escaped],
    sure: isSure && keepsAnchor && isOnlyMeaning && !mayBeCode(analysis, mention),
    needsPerson: found.needsPerson,
  };
}

/**
 * Whether the concept's name is foreign to an English page. A German glossary's fixes are not sure there, unless they
 * write English words.
 */
function isForeignName({ concept, key }: Term, { graph: { ownLanguage }, language }: Analysis): boolean {
  const name = termKey(concept.name);
  if (language !== DEFAULT_LANGUAGE || ownLanguage === language || name === key) return false;
  return !name.split(' ').every(language.isDictionaryWord);
}
