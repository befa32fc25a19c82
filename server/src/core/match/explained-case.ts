/** Finds reasons, in the text around a name, why its unusual letter case is no mistake. */
import { MARKUP, type Language, type Place } from '../language/language';

/**
 * The characters that can enclose a word. `includes` also finds the empty string, which stands for the edge of a block.
 */
const ENCLOSING = `"“”'‘’<>{}[]*_${MARKUP}`;

/** Whether the word is in a heading or a run of words that is all in capitals. */
export function isShouted({ text, start, end }: Place, written: string): boolean {
  if (/\p{Ll}/u.test(written)) return false;
  const [before, after] = [text.substring(start - 20, start), text.slice(end, end + 20)];
  return !/\p{Ll}/u.test(before + after) || /\p{Lu}{2}\s+$/u.test(before) || /^\s+\p{Lu}{2}/u.test(after);
}

/** Whether it is quoted, or is all of a cell, an item, a link or a bold label. */
export function isEnclosed({ text, start, end }: Place): boolean {
  return ENCLOSING.includes(text[start - 1] ?? '') && ENCLOSING.includes(text[end] ?? '');
}

/** Whether words in lower case may be a slug, a word of a command, or a value. */
export function mayBeLiteral(place: Place, { usage }: Language): boolean {
  const [before, after] = [place.text[place.start - 1], place.text[place.end]];
  return after === '-' || before === '=' || after === '=' || isEnclosed(place) || usage.readsAsCode(place);
}
