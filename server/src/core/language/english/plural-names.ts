import { byWord } from '../../text/by-word';
import { isAcronym } from '../../text/fold';
import { halvesOf, isDictionaryWord } from './dictionary';
import { endOfHead, isFunctionWord, singularOf } from './grammar';
import { entryOf } from './lexicon';
import { NAMES_IN_S, NEWER_NOUNS, PLURALS_OF_THEIR_OWN } from './words/plural-names';

export function singularOfName(name: string): string | undefined {
  const head = name.slice(0, endOfHead(name));
  if (!head.endsWith('s')) return undefined;
  const word = /\p{L}*$/u.exec(head.slice(-40))![0];
  const singular = NAMES_IN_S.has(name.toLowerCase()) ? undefined : singularOfWord(word);
  return singular && head.slice(0, -word.length) + singular + name.slice(head.length);
}

const singularOfWord: (word: string) => string | undefined = byWord((word) => {
  if (isAcronym(word.slice(0, -1))) return word.slice(0, -1);
  const lower = word.toLowerCase();
  if (NEWER_NOUNS.has(lower.slice(0, -1))) return word.slice(0, -1);
  const singular = singularOf(lower);
  if (singular === lower || singular.length < 3 || PLURALS_OF_THEIR_OWN.has(lower) || !isNoun(singular))
    return undefined;
  const kept = [...singular].findIndex((letter, index) => letter !== lower[index]);
  return kept < 0 ? word.slice(0, singular.length) : word.slice(0, kept) + singular.slice(kept);
});

/**
 * "Analytic" and "basic" are mostly adjectives, and "kubernete" is not a word. A compound such as "webhook" is judged
 * by its second half.
 */
function isNoun(word: string): boolean {
  if (isFunctionWord(word)) return false;
  const entry = entryOf(word) ?? entryOf(halvesOf(word)?.[1] ?? '');
  if (!entry) return isDictionaryWord(word) || endsInLongNoun(word) || isDoer(word);
  return entry.weights.noun > 0 && 2 * entry.weights.noun >= entry.weights.adjective;
}

/** Whether the word is a long noun after a short prefix: "microservice". */
function endsInLongNoun(word: string): boolean {
  return [2, 3, 4, 5].some((cut) => word.length - cut >= 6 && entryOf(word.slice(cut))?.weights.noun);
}

/** Whether the word is a verb with -er or -or added: "finalizer". */
function isDoer(word: string): boolean {
  const verbs = /[eo]r$/.test(word) && word.length > 6 ? [word.slice(0, -2), `${word.slice(0, -2)}e`] : [];
  return verbs.some((verb) => entryOf(verb)?.weights.verb);
}
