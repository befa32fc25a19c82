import type { Inflection } from './language';

/**
 * A word, and the nouns and adjectives that it may be a form of. Its keys as a verb start with `!`, and are left out.
 */
export function basesOf(word: string, inflection: Inflection): string[] {
  return [...new Set([word, ...inflection.keysOfWritten(word).filter((key) => /^\p{L}/u.test(key))])];
}
