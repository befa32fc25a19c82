import type { Term } from '../../glossary/concept';
import type { Graph } from '../../glossary/graph';
import { isListed } from '../../glossary/terms';
import type { Language } from '../../language/language';
import { isAcceptedAsListed, matcherOf } from '../../match/graph-matcher';
import { isClearAsWritten } from '../../match/strength';
import { CharacterClass, classAt, isSpaceAt, isWordAt } from '../../text/characters';
import { hasCjk } from '../../text/cjk';
import { hasCapital, termKey } from '../../text/fold';
import { accentedTermsFrom } from './accented-terms';
import { cjkTermsAt, isInsideCjkWord } from './cjk-phrases';
import { MOST_COMPLETIONS, type Completion } from './item';
import { everydayReading, startsOrdinaryWord } from './ordinary-words';
import { termIndexOf } from './term-index';
import { endOfWrittenRest, inflectedTermsFrom, isWrittenOut } from './typed-words';

const LONGEST_PHRASE = 60;
const FEWEST_LETTERS = 3;
const FEWEST_LETTERS_WITH_TYPO = 4;

/** The clear terms that finish the phrase before `offset`; the longest reading of what was typed comes first. */
export function completePhrase(graph: Graph, text: string, from: number, offset: number): Completion[] {
  if (isInsideCjkWord(text, offset, offset)) return [];
  const index = termIndexOf(graph);
  const phrases = phraseStarts(text, from, offset).map((start) => ({ start, key: termKey(text.slice(start, offset)) }));
  const completions = new Map<string, Completion>();
  let isKnown = false;
  const offer = (terms: Iterable<Term>, start: number, exact: boolean): void => {
    const typed = text.slice(start, offset);
    for (const term of terms) {
      isKnown ||= exact;
      if (completions.size >= MOST_COMPLETIONS) return;
      if (completions.has(term.key) || isWrittenOut(term, termKey(typed), graph.language) || !isOffered(term, graph))
        continue;
      const reading = everydayReading(termKey(typed), term, graph.language);
      if (reading === 'finished') continue;
      const label = hasCapital(typed[0]!) && !hasCapital(term.text) ? graph.language.capitalize(term.text) : term.text;
      completions.set(term.key, {
        start,
        end: endOfWrittenRest(term, text, offset, graph.language),
        kind: 'term',
        label,
        text: label,
        concept: term.concept,
        isQuiet: reading === 'likely',
      });
    }
  };

  for (const { start, key } of phrases) {
    if (!isWorthCompleting(key, graph.language)) continue;
    if (hasCjk(key)) offer(cjkTermsAt(graph, text, start, offset), start, true);
    else {
      offer(graph.language.inflection ? termsFrom(graph, text, start, offset) : index.startingWith(key), start, true);
      offer(inflectedTermsFrom(graph, key), start, true);
    }
    // Once "credit no" has matched, "no" alone would only repeat "credit".
    if (isKnown) break;
  }
  const lastWord = /[a-z]*$/.exec(phrases.at(-1)?.key ?? '')![0];
  if (
    !isKnown &&
    lastWord.length >= FEWEST_LETTERS &&
    !graph.language.startsDictionaryWord(lastWord) &&
    !matcherOf(graph).whole(lastWord)
  ) {
    for (const { start, key } of phrases) {
      if (hasCjk(key) || completions.size > 0 || key.length < FEWEST_LETTERS_WITH_TYPO) continue;
      offer(index.resembling(key), start, false);
      offer(inflectedTermsFrom(graph, key, 1), start, false);
    }
  }
  return [...completions.values()];
}

/**
 * Completion for a language with no dictionary. Nothing tells a rare word from a common one, so a term is offered only
 * from its first word. The typed text is tried in several cases, since keys do not lower Turkish İ and I as Turkish
 * does.
 */
function termsFrom(graph: Graph, text: string, start: number, offset: number): Term[] {
  const { lowerCase, capitalize } = graph.language;
  const typed = text.slice(start, offset);
  const keys = new Set([typed, lowerCase(typed), capitalize(lowerCase(typed))].map(termKey));
  const asTyped = [...keys].flatMap((key) =>
    [...termIndexOf(graph).startingWith(key)].filter((term) => term.key.startsWith(key)),
  );
  const terms = [...asTyped, ...accentedTermsFrom(graph, typed)];
  const isSuffix = graph.language.usage.isContractedEnding(text.substring(start - 2, start + 3));
  return terms.length > 0 && !isSuffix && !startsOrdinaryWord(graph, text, start, offset) ? terms : [];
}

/**
 * Whether a term may be completed: it is clear, its author listed it, and it is neither ignored nor avoided by another
 * concept.
 */
export function isOffered(term: Term, graph: Graph): boolean {
  return isListed(term) && isClearAsWritten(term, graph.language) && isAcceptedAsListed(term, graph);
}

/** Where a phrase that ends at `offset` can start, leftmost first. */
function phraseStarts(text: string, from: number, offset: number): number[] {
  const starts: number[] = [];
  for (
    let start = offset - 1;
    start >= Math.max(from, offset - LONGEST_PHRASE) && !/[\r\n]/.test(text[start]!);
    start--
  ) {
    if (isSpaceAt(text, start) || (isWordAt(text, start) && isWordAt(text, start - 1))) continue;
    if (isInsideCjkWord(text, start, offset)) continue;
    // The tail of a path, a tag or a longer name is not a phrase.
    if (!/[/\\._@#$-]/.test(text[start - 1] ?? '')) starts.unshift(start);
  }
  return starts;
}

/**
 * Enough letters must be typed, and not only small words: "the" is a word in its own right, and not the start of
 * "theme".
 */
function isWorthCompleting(key: string, language: Language): boolean {
  if (key.trim().split(' ').every(language.isFunctionWord)) return false;
  return key.trim().length >= (classAt(key, 0) === CharacterClass.Unspaced ? FEWEST_LETTERS - 1 : FEWEST_LETTERS);
}
