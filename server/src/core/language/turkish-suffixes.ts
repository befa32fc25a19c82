/** Turkish adds its suffixes in a fixed order: the plural, an owner, a case, and then "the one in" or "is". */

/** From the last to the first. A is a or e, I is any high vowel, and D is d or t. */
const SLOTS = [
  'DIr DIrlAr',
  'I yI nI A yA nA DA ndA DAn ndAn In nIn lA ylA DAki ndAki DAkilAr',
  'I sI ImIz mIz InIz nIz',
  'lAr',
];
const LETTERS: Record<string, string> = { A: '[ae]', I: '[ıiuü]', D: '[dt]' };
const VOWEL = '[aeıioöuüâîû]';
const HARDENED: Record<string, string> = { b: 'p', c: 'ç', d: 't', g: 'k', ğ: 'k' };

let slots: RegExp[][] | undefined;

/** Each word that it may be, with fewer suffixes. */
export function basesOf(word: string): string[] {
  slots ??= SLOTS.map((slot) => slot.split(' ').map(patternOf));
  const forms = slots.reduce(
    (found, suffixes) => [...found, ...found.flatMap((form) => without(form, suffixes))],
    [word],
  );
  return forms.slice(1);
}

/** The last word of a compound has an owner's suffix, which moves behind the plural: "veri merkezi", "veri merkezleri". */
export function singularsOf(word: string, isInPhrase: boolean): string[] {
  return without(word, (isInPhrase ? ['lAr', 'lArI', 'I', 'sI'] : ['lAr']).map(patternOf));
}

/** A suffix that starts with a vowel follows a consonant, and one that starts with y, n, s or m follows a vowel. */
function patternOf(suffix: string): RegExp {
  const before = /^[AI]/.test(suffix) ? `(?<!${VOWEL})` : /^[ynsm]/.test(suffix) ? `(?<=${VOWEL})` : '';
  return new RegExp(`(?<=..)${before}${suffix.replace(/[AID]/g, (letter) => LETTERS[letter]!)}$`);
}

function without(word: string, suffixes: RegExp[]): string[] {
  return suffixes.flatMap((suffix) => {
    const found = suffix.exec(word);
    if (!found) return [];
    const stem = word.slice(0, found.index);
    return new RegExp(`^${VOWEL}`).test(found[0]) ? [stem, ...beforeVowel(stem, found[0][0]!)] : stem;
  });
}

/** Before a vowel a last consonant softens, as in "kitabı", and some words drop their last vowel, as in "metni". */
function beforeVowel(stem: string, vowel: string): string[] {
  const last = stem.at(-1)!;
  const hard = HARDENED[last];
  const endings = hard ? [last, hard] : [last];
  const dropsVowel = stem.length > 2 && !new RegExp(VOWEL).test(stem.at(-2)!);
  const dropped = !dropsVowel ? [] : /[ıiuü]/.test(vowel) ? [vowel] : vowel === 'a' ? ['ı', 'u'] : ['i', 'ü'];
  return ['', ...dropped].flatMap((letter) => endings.map((ending) => stem.slice(0, -1) + letter + ending)).slice(1);
}
