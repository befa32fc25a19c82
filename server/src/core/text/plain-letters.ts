/** Converts words to how people type them on a keyboard that lacks their marks. */
import { either } from './either';
import { SPELT_OUT, WITHOUT_BASE_LETTER } from './latin-spellings';

/** Letters that Unicode does not decompose, and letters that people write for each other. */
const PLAIN: Record<string, string> = {
  ...WITHOUT_BASE_LETTER,
  ...{ ς: 'σ', ё: 'е', ѐ: 'е', ѝ: 'и', أ: 'ا', إ: 'ا', آ: 'ا', ٱ: 'ا', ى: 'ي', ی: 'ي', ک: 'ك' },
};

/** The marks that writers may leave out. Other marks make another letter, as in Devanagari, Thai and kana. */
const OPTIONAL_MARK = either(
  [
    // Accents and stress marks
    /[\u0300-\u036f]/,
    // The vowel points of Hebrew, Arabic and Syriac
    /[\u0591-\u05c7\u0610-\u061a\u064b-\u065f\u0670\u06d6-\u06ed\u0730-\u074a]/,
    // Arabic's stretching stroke
    /\u0640/,
  ],
  'g',
);
/** Only these scripts are decomposed. Cyrillic й is a letter of its own, and not и with an accent. */
const TAKES_ACCENTS = /[\p{sc=Latin}\p{sc=Greek}]/u;
/** The blocks that hold the letters which `plainLetters` changes. */
const MARKED_BLOCKS = [[0xdf, 0x6cc], [0x1e00, 0x1fff]] as const; // prettier-ignore

let markedLetters: Map<string, string[]> | undefined;

export function isAscii(text: string): boolean {
  return /^[ -~]*$/.test(text);
}

/** A word without its optional marks. It must be in lower case and in composed form. */
export function plainLetters(word: string): string {
  return word.replace(/[^ -~]/g, (letter) => {
    const bare = (TAKES_ACCENTS.test(letter) ? letter.normalize('NFD') : letter).replace(OPTIONAL_MARK, '');
    return PLAIN[bare] ?? bare;
  });
}

/** `muller` and `mueller` for `müller`. */
export function plainSpellingsOf(word: string): string[] {
  if (isAscii(word)) return [word];
  return [...new Set([word, word.replace(/[^ -~]/g, (letter) => SPELT_OUT[letter] ?? letter)].map(plainLetters))];
}

/**
 * A regular expression, which ripgrep can also run, that finds a plain spelling with any marks. The caller decides
 * whether case matters.
 */
export function markedPatternOf(plain: string): string {
  markedLetters ??= lettersByPlainSpelling();
  const anyOf = (spelling: string): string => `[${markedLetters!.get(spelling)?.join('') ?? ''}]`;
  const letters = [...plain];
  const patterns = letters.map((letter, at) => {
    if (!/[\p{L}\p{M}\p{N}]/u.test(letter)) return '.';
    const pairs = [letters[at - 1] + letter, letter + letters[at + 1]];
    const [ends, starts] = pairs.map((pair) => markedLetters!.has(pair));
    const forms = [
      letter,
      letter.normalize('NFD'),
      markedLetters!.has(letter) && anyOf(letter),
      starts && anyOf(pairs[1]!),
    ];
    // The second letter of a pair such as `ss` is optional, since one `ß` may have matched both.
    return `(?:${[...new Set(forms.filter(Boolean))].join('|')})${ends ? '?' : ''}`;
  });
  return patterns.join('[\\p{M}\u0640]*');
}

function lettersByPlainSpelling(): Map<string, string[]> {
  const letters = new Map<string, string[]>();
  for (const [first, last] of MARKED_BLOCKS) {
    for (let code: number = first; code <= last; code++) {
      const letter = String.fromCharCode(code);
      for (const plain of /\p{L}/u.test(letter) ? plainSpellingsOf(letter.toLowerCase()) : [])
        if (plain !== letter.toLowerCase()) letters.set(plain, [...(letters.get(plain) ?? []), letter]);
    }
  }
  return letters;
}
