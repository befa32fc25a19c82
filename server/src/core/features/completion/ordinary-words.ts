/** Tells the start of a term from an ordinary word that has the same letters. */
import type { Term } from '../../glossary/concept';
import type { Graph } from '../../glossary/graph';
import type { Language } from '../../language/language';
import { matcherOf } from '../../match/graph-matcher';
import { wordsIn } from '../../match/phrase-words';
import { spanAt } from '../../text/span';

/** How much of the document is read on each side of the cursor. */
const REACH = 10_000;

/** The dictionary's rarity up to which a word counts as everyday. Rarer words are likely to be jargon. */
const EVERYDAY = 35;

/**
 * Whether one typed word is more likely an everyday word than part of the term. For "actual cash value", "cash" is
 * `finished`: a whole word that is not the term's start, so the term is not offered. "cas" is `likely`, and so is
 * "claim" for "claim adjuster": the term is offered, but no list opens for it.
 */
export function everydayReading(key: string, term: Term, language: Language): 'finished' | 'likely' | undefined {
  const isEveryday = (word: string): boolean => (language.wordRarity(word) ?? Infinity) <= EVERYDAY;
  const typed = key.split(' ').filter((word) => word !== '' && !language.isFunctionWord(word));
  const word = typed[0];
  if (!word || typed.length > 1) return undefined;
  // In "state of" or "state m" the first word is finished, and the next one has not shown much yet.
  const isAlone = key.trim() === word;
  if (term.key.startsWith(key)) return isEveryday(word) && (isAlone || key.endsWith(' ')) ? 'likely' : undefined;
  if (!isAlone) return key.startsWith(word) && term.key.startsWith(word.slice(0, 3)) ? undefined : 'likely';
  if (isEveryday(word)) return 'finished';
  const meant = term.key.split(' ').find((listed) => listed.startsWith(word));
  return meant && isEveryday(meant) ? 'likely' : undefined;
}

/**
 * For a language with no dictionary: whether the words nearby that start with the typed letters are mostly not terms.
 */
export function startsOrdinaryWord(graph: Graph, text: string, start: number, offset: number): boolean {
  const { inflection, isFunctionWord } = graph.language;
  const typed = text.slice(start, offset).normalize();
  if (!inflection || /[^\p{L}\p{M}]/u.test(typed)) return false;
  const prefix = inflection.fold(typed);
  if (isFunctionWord(prefix)) return true;
  const [from, to] = [Math.max(0, start - REACH), Math.min(text.length, offset + REACH)];
  const alike = wordsIn(text, from, to).filter(
    (word) =>
      word.start !== start &&
      word.end - word.start >= typed.length &&
      inflection.fold(text.slice(word.start, word.end)).startsWith(prefix),
  );
  if (alike.length === 0) return false;
  const terms = matcherOf(graph).find(text, from, to);
  const inTerms = alike.filter((word) => spanAt(terms, word.start)).length;
  return alike.length - inTerms > inTerms;
}
