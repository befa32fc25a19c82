/** What the finders of Japanese, Chinese and Korean share: a term is a few nouns in a row. */
import { isAscii } from '../../text/plain-letters';
import type { Span } from '../../text/span';
import { ENGLISH_DISCOVERY } from '../english/discovery';
import { singularOf } from '../english/grammar';
import type { NounPhrase } from './finder';

export interface Noun extends Span {
  key: string;
  isGeneric: boolean;
}

/** Nouns in a row, and whether the words around them show that they are a noun phrase. */
export interface NounRun {
  nouns: Noun[];
  isMarked: boolean;
}

const MOST_NOUNS = 4;
/** A Latin word, with the punctuation that would make it a path or a name in code, so that those are skipped whole. */
export const LATIN_TOKEN = /[$@/.]?\w{1,99}(?:[-./:=]\w{1,99}){0,9}/;

/** The word as a noun, or undefined if no term can contain it. Latin words are treated as English. */
export function nounOf(
  written: string,
  span: Span,
  lists: Record<'fillers' | 'generic', ReadonlySet<string>>,
): Noun | undefined {
  const word = written.normalize('NFKC').toLowerCase();
  const { start, end } = span;
  if (!isAscii(word))
    return lists.fillers.has(word) ? undefined : { start, end, key: word, isGeneric: lists.generic.has(word) };
  if (!/^[a-z][a-z\d-]+$/.test(word) || ENGLISH_DISCOVERY.isFiller(word)) return undefined;
  const key = singularOf(word);
  return { start, end, key, isGeneric: ENGLISH_DISCOVERY.isGeneric(key) };
}

/** The run and its shorter parts. A single character is not a term, and a part is never cut off next to one. */
export function phrasesOf({ nouns, isMarked }: NounRun): NounPhrase[] {
  const phrases: NounPhrase[] = [];
  const isCut = (at: number): boolean =>
    at === 0 || at === nouns.length || (nouns[at]!.key.length > 1 && nouns[at - 1]!.key.length > 1);
  for (let from = 0; from < nouns.length; from++) {
    for (let to = from + 1; to <= Math.min(nouns.length, from + MOST_NOUNS); to++) {
      const part = nouns.slice(from, to);
      if (!isCut(from) || !isCut(to) || (part.length === 1 && part[0]!.key.length === 1)) continue;
      phrases.push({
        start: part[0]!.start,
        end: part.at(-1)!.end,
        keys: part.map(({ key }) => key),
        fitness: 1,
        genericWords: part.filter(({ isGeneric }) => isGeneric).length,
        isWhole: isMarked && part.length === nouns.length,
      });
    }
  }
  return phrases;
}
