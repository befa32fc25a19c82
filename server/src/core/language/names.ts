/** With no grammar, only capitals show that a word is part of something longer: "Spring Batch", "Kubernetes API". */
import { acrossMarkup } from './across-markup';
import type { Neighbours, Place } from './language';

const LAST_WORD = /([\p{sc=Latin}\p{sc=Cyrillic}\d.]*[\p{sc=Latin}\p{sc=Cyrillic}\d])\s+$/u;
const NEXT_WORD = /^\s+(\.?[\p{sc=Latin}\p{sc=Cyrillic}\d]+)/u;
const CAPITAL = /\p{Lu}/u;

/** `explainsCapital` says whether the grammar would give a word there its first capital. */
export function nameAround(place: Place, explainsCapital: (word: Place) => boolean): Neighbours {
  if (!CAPITAL.test(place.text.slice(place.start, place.end))) return {};
  const { before, after } = acrossMarkup(place);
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
