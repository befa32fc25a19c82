import type { Term } from '../glossary/concept';
import { swapByScript } from '../language/by-script';
import type { Language, Swap } from '../language/language';
import { byWord } from '../text/by-word';
import { hasOwnCapitals } from './own-capitals';

const swaps = new WeakMap<Term, Swap>();
const wanted = new WeakMap<Term, string>();
const listedSwaps = new WeakMap<Language, (found: string) => (wanted: string) => Swap>();

/** The rule that replaces this avoided term. */
export function swapOf(term: Term, language: Language): Swap {
  let swap = swaps.get(term);
  if (!swap)
    swaps.set(term, (swap = swapByScript(language, term.text, wantedFor(term, language), term.concept.capitals)));
  return swap;
}

/**
 * The same for words that a word list has found. It is cached, since the same words recur and a rule takes time to work
 * out.
 */
export function listedSwapOf(found: string, wanted: string, language: Language): Swap {
  let swapsFor = listedSwaps.get(language);
  if (!swapsFor) {
    swapsFor = byWord((term) => byWord((name) => swapByScript(language, term, name)));
    listedSwaps.set(language, swapsFor);
  }
  return swapsFor(found)(wanted);
}

/**
 * What to write for an avoided term: the concept's name. With `fix:: respell`, another spelling of a synonym gives that
 * synonym.
 */
export function wantedFor(term: Term, language: Language): string {
  if (!wanted.has(term)) wanted.set(term, chooseWanted(term, language));
  return wanted.get(term)!;
}

function chooseWanted({ text, concept }: Term, language: Language): string {
  const { name, trueSynonyms, topicTerms, avoided } = concept;
  const initialOf = (words: string): string => words.normalize('NFKD')[0]!.toLowerCase();
  const isRespelt = (words: string): boolean =>
    words !== text && initialOf(words) === initialOf(text) && swapByScript(language, text, words).isRespelling;
  const synonyms = avoided.includes(text) ? [...trueSynonyms, ...topicTerms].filter(isRespelt) : [];
  if (synonyms.length === 0) return name;
  if (!isRespelt(name)) return concept.fixRespells ? synonyms[0]! : name;
  // Under the heading "Frontend", the synonym "frontend" shows how it is written in a sentence.
  const inLowerCase = name.toLowerCase();
  const isOnlyTitled = synonyms.includes(inLowerCase) && !hasOwnCapitals(name) && text.toLowerCase() !== inLowerCase;
  return isOnlyTitled ? inLowerCase : name;
}
