import { byWord } from '../../text/by-word';
import { withoutAccents } from '../../text/latin-spellings';
import { Endings } from '../endings';
import type { Language } from '../language';
import type { Grammar } from './grammar';

/** Shorter stems are shared by unrelated words. */
const SHORTEST_STEM = 5;

/** Two words are related if they have the same stem, or if the language's table derives one from the other. */
export function derivationsOf(grammar: Grammar, snowball: (word: string) => string): Language['isDerivation'] {
  const table = new Endings(grammar.description.derivations ?? '');
  const stemOf = byWord((word) => withoutAccents(snowball(word)));
  return (written, listed) => {
    const [word, term] = [grammar.fold(written), grammar.fold(listed)];
    if (grammar.wordsOfTheirOwn.has(word)) return false;
    // People who type in a hurry leave out the accents.
    if (term.length >= SHORTEST_STEM && withoutAccents(word) === withoutAccents(term)) return true;
    return (
      table.basesOf(word).includes(term) || (stemOf(word).length >= SHORTEST_STEM && stemOf(word) === stemOf(term))
    );
  };
}
