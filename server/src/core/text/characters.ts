import { either } from './either';

export const enum CharacterClass {
  /** A letter or digit of a script that puts spaces between words. */
  Word = 1,
  /** A letter of a script without spaces, such as Chinese or Thai, or of Korean, which joins particles to its words. */
  Unspaced,
  Mark,
  Space,
  Symbol,
}

const UNSPACED = either(
  [/[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}]/u, /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u],
  'u',
);
/** The vowel and last consonant of a Korean syllable in jamo, and half-width voicing marks, belong to the letter before. */
const MARK = /[\p{M}\u1160-\u11ff\uff9e\uff9f]/u;
const known = new Uint8Array(0x10000);

function classify(codePoint: number): CharacterClass {
  const character = String.fromCodePoint(codePoint);
  if (MARK.test(character)) return CharacterClass.Mark;
  if (/[\p{L}\p{Nd}]/u.test(character)) return UNSPACED.test(character) ? CharacterClass.Unspaced : CharacterClass.Word;
  return /\s/.test(character) ? CharacterClass.Space : CharacterClass.Symbol;
}

/** The class of the character that `index` points into. Beyond either end of the text there is space. */
export function classAt(text: string, index: number): CharacterClass {
  if (index < 0 || index >= text.length) return CharacterClass.Space;
  const unit = text.charCodeAt(index);
  if (unit < 0xd800 || unit > 0xdfff) return (known[unit] ||= classify(unit));
  return classify(text.codePointAt(unit < 0xdc00 ? index : index - 1) ?? unit);
}

/** Whether the character would run on into a word next to it. */
export function isWordAt(text: string, index: number): boolean {
  const found = classAt(text, index);
  return found === CharacterClass.Word || found === CharacterClass.Mark;
}

export function isLetterAt(text: string, index: number): boolean {
  return classAt(text, index) <= CharacterClass.Mark;
}

export function isSpaceAt(text: string, index: number): boolean {
  return classAt(text, index) === CharacterClass.Space;
}
