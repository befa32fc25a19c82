import type { Inflection } from './language';

/** A word, and the nouns and adjectives that it may be a form of. The keys that it has as a verb start with a sign. */
export function basesOf(word: string, inflection: Inflection): string[] {
  return [...new Set([word, ...inflection.keysOfWritten(word).filter((key) => /^\p{L}/u.test(key))])];
}
