/** With no grammar, only capitals show that a word is part of something longer: "Spring Batch", "Kubernetes API". */
import type { Neighbours, Place } from './language';

const LAST_WORD = /([\p{sc=Latin}\p{sc=Cyrillic}\d.]*[\p{sc=Latin}\p{sc=Cyrillic}\d])\s*$/u;
const NEXT_WORD = /^(?:\s+\.?)?([\p{sc=Latin}\p{sc=Cyrillic}\d]+)/u;
const LONGEST_WORD = 40;
const CAPITAL = /\p{Lu}/u;

/**
 * The capitalised neighbours that form a name with a term. `explainsCapital` says whether grammar alone would give a
 * word its first capital.
 */
export function nameAround(place: Place, explainsCapital: (word: Place) => boolean): Neighbours {
  // A word in lower case is not part of a name. A word in a script without capitals still may be.
  if (/^\p{Ll}+$/u.test(place.text.slice(place.start, place.end))) return {};
  const before = place.text.substring(place.start - LONGEST_WORD, place.start);
  const after = place.text.slice(place.end, place.end + LONGEST_WORD);
  const asName = (word: string | undefined, start: () => number): string | undefined => {
    if (!word || !CAPITAL.test(word)) return undefined;
    if (CAPITAL.test(word.slice(1))) return word;
    return explainsCapital({ ...place, start: start(), end: start() + word.length }) ? undefined : word;
  };
  const [previous, next] = [LAST_WORD.exec(before)?.[1], NEXT_WORD.exec(after)?.[1]];
  return {
    before: asName(previous, () => place.text.lastIndexOf(previous!, place.start - previous!.length)),
    after: asName(next, () => place.text.indexOf(next!, place.end)),
  };
}
