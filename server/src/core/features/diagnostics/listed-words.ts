/** Reports what a word list objects to as an avoided term, with the list's own message and level. */
import { isSameInAnyScript } from '../../language/respelling';
import type { Analysis } from '../../match/analysis';
import type { ListedWords } from '../../match/listed-words';
import { placeOf } from '../../match/place';
import { listedSwapOf } from '../../match/swaps';
import { isPieceOfToken } from '../../match/token-pieces';
import { scriptAt } from '../../text/cjk';
import { hasCapital } from '../../text/fold';
import { contains, overlapping, shifted, spanAt, type Span } from '../../text/span';
import type { Fix, Flaw } from './finding';
import { keptAsProse } from './line-opening';
import { mayBeCode } from './may-be-code';
import { isPlainWords } from './plain-words';

/** Adds the word lists' flaws to the concepts' flaws. Where both cover the same words, the concept's is kept. */
export function withListedWords(analysis: Analysis, flaws: Flaw[]): Flaw[] {
  const taken = new Set(flaws.map(({ start, end }) => `${start} ${end}`));
  const listed = analysis.listedWords.filter(({ start, end }) => !taken.has(`${start} ${end}`));
  return flaws.concat(listed.map((words) => flawOf(analysis, words)));
}

/** The list's link, but only if it is a web address, since an editor may run a link of another kind. */
export function linkOf({ list: { link } }: ListedWords): string | undefined {
  return link && /^https?:\/\/\S+$/i.test(link) ? link : undefined;
}

function flawOf(analysis: Analysis, words: ListedWords): Flaw {
  const { start, end, message, found, level, list, wanted } = words;
  return {
    start,
    end,
    message: message.replace(/\s+/g, ' '),
    subject: found.trim(),
    severity: level,
    rule: list.name,
    link: linkOf(words),
    needsPerson: wanted.length !== 1,
    fixes: () => wanted.flatMap((text) => replacement(analysis, words, text) ?? []),
  };
}

function replacement(analysis: Analysis, words: ListedWords, wanted: string): Fix | undefined {
  const { start, end, block, run, found } = words;
  if (!run || run.limit === 'read-only' || (run.limit && !isPlainWords(wanted))) return undefined;
  const { margins, escapedWords = [] } = analysis.structure;
  const isCut = (spans: Span[]): boolean => overlapping(spans, words).some((span) => !contains(words, span));
  if (isCut(margins) || isCut(escapedWords)) return undefined;
  const text = withCapitalOf(found, wanted, analysis);
  const place = placeOf(analysis.prose, block, words);
  // The language decides what must change too, such as "a" or "an", and whether the sentence stays right.
  const letter = analysis.language.inflection ? /^[\p{L}\d]/u : /^\w/;
  const isWords = [found, text].every((one) => letter.test(one) || scriptAt(one, 0));
  const swap = isWords ? listedSwapOf(found, text, analysis.language) : undefined;
  const judged = swap?.replacementAt(place);
  const agreed = judged?.words.text === text && judged.words.start === place.start && judged.words.end === place.end;
  const agreements = agreed ? judged.agreements.map((edit) => shifted(edit, block.start)) : [];
  const editable = agreements.filter((edit) => spanAt(block.runs, edit.start)?.limit !== 'read-only');
  const isRespelling = agreed && swap!.isRespelling && judged.sure && swap!.isMeantAt(place) && agreements.length === 0;
  const edit = keptAsProse({ start, end, text: escaped(analysis, text) }, analysis);
  if (!edit) return undefined;
  return {
    title: text ? `Replace with “${text}”` : `Remove “${found}”`,
    wanted,
    edits: [...editable, edit],
    sure: (isRespelling || isSameInAnyScript(place, text)) && isSafeUnwatched(analysis, words, text),
  };
}

function isSafeUnwatched(analysis: Analysis, words: ListedWords, text: string): boolean {
  const written = analysis.slice(words);
  const isAboutCase = text.toLowerCase() === written.toLowerCase();
  // A heading's words make its anchor.
  const keepsAnchor = words.block.level === 0 || isAboutCase;
  // A list that asks for "AM" or "Swift" also meets "Am I" and "a swift reply".
  const mayBeAnotherWord = isAboutCase && analysis.language.isDictionaryWord(text.toLowerCase());
  return (
    words.wanted.length === 1 &&
    keepsAnchor &&
    !mayBeAnotherWord &&
    (isAboutCase || hasCapital(words.wanted[0]!) || !namesIn(analysis).has(words.found)) &&
    !written.includes('\n') &&
    !isPieceOfToken(analysis.prose, words, analysis.language) &&
    !mayBeCode(analysis, { ...words, terms: [{ text: words.found }] })
  );
}

const names = new WeakMap<Analysis, Set<string>>();

/** The listed words that the document writes with a capital inside a sentence: "Subversion" is no "sub-version". */
function namesIn(analysis: Analysis): Set<string> {
  const isName = (words: ListedWords): boolean => {
    const place = placeOf(analysis.prose, words.block, words);
    return hasCapital(words.found[0] ?? '') && !place.isTitle && !analysis.language.usage.opensSentence(place);
  };
  if (!names.has(analysis)) names.set(analysis, new Set(analysis.listedWords.filter(isName).map(({ found }) => found)));
  return names.get(analysis)!;
}

/** Gives the replacement the author's capital, unless the rule is about capitals or the replacement has its own. */
function withCapitalOf(found: string, wanted: string, { language: { capitalize } }: Analysis): string {
  const isAboutCase = found.toLowerCase() === wanted.toLowerCase();
  return /^\p{Lu}(?!\p{Lu})/u.test(found) && !isAboutCase && !/^\S*\p{Lu}/u.test(wanted) ? capitalize(wanted) : wanted;
}

/** Escapes each word for the middle of a line. The `x` keeps a leading sign from being escaped as if it opened one. */
function escaped({ format }: Analysis, text: string): string {
  return text.replace(/\S+/g, (word) => format?.markup?.escape(`x${word}`).slice(1) ?? word);
}
