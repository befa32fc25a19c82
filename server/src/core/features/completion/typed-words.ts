/** Lines up the words that stand at the cursor with a term's, whatever their inflection. */
import type { Term } from '../../glossary/concept';
import type { Graph } from '../../glossary/graph';
import type { Language } from '../../language/language';
import { prefixDistance } from '../../text/distance';
import { termKey } from '../../text/fold';
import { termIndexOf } from './term-index';

/** This many letters at a word's start are taken to be the same in all its forms. */
const STEADY_LETTERS = 3;

export function isFormOf(written: string, listed: string, language: Language): boolean {
  const { inflection, search, singularOf, discovery } = language;
  if (inflection) {
    const keys = inflection.keysOfListed(listed, { isPhrase: true, isAvoided: false });
    if (inflection.keysOfWritten(written).some((key) => keys.includes(key))) return true;
  }
  const stemOf = (word: string): string =>
    search.stemOf(singularOf(discovery.withoutPossessive(word).replace(/'$/, '')));
  return written === listed || stemOf(written) === stemOf(listed);
}

/**
 * The terms that `key` starts if its finished words are inflected: "claims adj" for "claim adjuster". Its last word may
 * have up to `slips` typos.
 */
export function* inflectedTermsFrom(graph: Graph, key: string, slips = 0): Iterable<Term> {
  const { language } = graph;
  const finished = key.split(' ');
  const begun = finished.pop()!;
  const [first] = finished;
  if (!first || begun === '' || language.isFunctionWord(first)) return;
  const steady = (word: string): string =>
    word.slice(0, Math.max(STEADY_LETTERS, language.search.stemOf(word).length - STEADY_LETTERS));
  const heads = new Set([first, language.singularOf(first), ...language.pluralsOf(first)].map(steady));
  for (const head of [...heads].filter(({ length }) => length > 1)) {
    for (const term of termIndexOf(graph).startingWith(head)) {
      if (slips === 0 && !term.key.includes(` ${begun}`)) continue;
      const words = term.key.split(' ');
      const fits = (at: number): boolean =>
        prefixDistance(begun, words[at + finished.length] ?? '', slips) <= slips &&
        finished.every((word, index) => isFormOf(word, words[at + index]!, language));
      if (words.some((_, at) => fits(at))) yield term;
    }
  }
}

/** Whether the whole term is typed already. Only the words before its last may be inflected. */
export function isWrittenOut(term: Term, key: string, language: Language): boolean {
  const [written, listed] = [key.trim().split(' '), term.key.split(' ')];
  return (
    written.length === listed.length &&
    written.at(-1) === listed.at(-1) &&
    written.every((word, index) => isFormOf(word, listed[index]!, language))
  );
}

/**
 * Where a completion ends. It takes in the term's last words if they already follow the cursor, as in "scr| reader".
 */
export function endOfWrittenRest(term: Term, text: string, offset: number, language: Language): number {
  const words = term.key.split(' ');
  const after = [...text.slice(offset, offset + 100).matchAll(/[ -][\p{L}\p{M}\p{N}]+/guy)];
  for (let count = Math.min(words.length - 1, after.length); count > 0; count--) {
    const last = after[count - 1]!;
    if (words.slice(-count).every((word, index) => isFormOf(termKey(after[index]![0].slice(1)), word, language)))
      return offset + last.index + last[0].length;
  }
  return offset;
}
