/** Turkish adds its suffixes in a fixed order: the plural, an owner, a case, and then "the one in" or "is". */

/** From the last to the first. A is a or e, I is any high vowel, and D is d or t. */
const SLOTS = [
  'DIr DIrlAr',
  'I yI nI A yA nA DA ndA DAn ndAn In nIn lA ylA DAki ndAki DAkilAr',
  'I sI ImIz mIz InIz nIz',
  'lAr',
];
/** For each slot, those that also make other words, as -m makes "işlem". */
const DOUBTFUL = ['DI ydI sA ysA mIş ymIş', 'sIz lI', 'Im m', ''];
const LETTERS: Record<string, string> = { A: '[ae]', I: '[ıiuü]', D: '[dt]' };
const VOWELS = 'aeıioöuüâîû';
const HARDENED: Record<string, string> = { b: 'p', c: 'ç', d: 't', g: 'k', ğ: 'k' };
const SOFTENED: Record<string, string> = { p: 'b', ç: 'c', k: 'ğ' };
const HIGH_TWINS: Record<string, string> = { a: 'ı', â: 'ı', e: 'i', î: 'i', o: 'u', û: 'u', ö: 'ü' };

let slots: Record<'sure' | 'all', RegExp[][]> | undefined;

/** Each word that it may be, with fewer suffixes. */
export function basesOf(word: string, isAny: boolean): string[] {
  const patternsOf = (slot: string): RegExp[] => slot.trim().split(' ').map(patternOf);
  slots ??= { sure: SLOTS.map(patternsOf), all: SLOTS.map((slot, at) => patternsOf(`${slot} ${DOUBTFUL[at]}`)) };
  const forms = slots[isAny ? 'all' : 'sure'].reduce(
    (found, suffixes) => [...found, ...found.flatMap((form) => without(form, suffixes))],
    [word],
  );
  return forms.slice(1);
}

/** The last word of a compound has an owner's suffix, which moves behind the plural: "veri merkezi", "veri merkezleri". */
export function singularsOf(word: string, isInPhrase: boolean): string[] {
  return without(word, (isInPhrase ? ['lAr', 'lArI', 'I', 'sI'] : ['lAr']).map(patternOf));
}

/** Undefined for a name that is foreign or a compound, since neither shows by its letters how it takes a suffix. */
export function withSuffixesOf(written: string, term: string, name: string): string | undefined {
  const isPlain = /^[\p{L} -]+\p{Ll}$/u.test(name) && !/[qwx]| .*[ıiuü]$/.test(name) && !/ .*[ıiuü]$/.test(term);
  if (!isPlain || !written.startsWith(term.slice(0, -1)) || written.length <= term.length) return undefined;
  const [termEnd, nameEnd] = [term, name].map((word) => VOWELS.includes(word.at(-1)!));
  const own = written.slice(term.length);
  const suffixes = termEnd === nameEnd ? own : nameEnd ? afterVowel(own) : afterConsonant(own);
  const softens = VOWELS.includes(suffixes[0]!) && /[aeıioöuü][^ ]*[aeıioöuü][kpç]$/.test(name);
  let word = softens ? name.slice(0, -1) + SOFTENED[name.at(-1)!]! : name;
  for (const [index, letter] of [...suffixes].entries())
    word += suffixes.startsWith('ki', index - 1) && letter === 'i' ? letter : inHarmony(letter, word);
  return word;
}

function afterVowel(suffixes: string): string {
  return suffixes
    .replace(/^[ıiuü](?=[mn][ıiuü]z|m)/, '')
    .replace(/^(?=[ıiuü]n$)/, 'n')
    .replace(/^(?=[ıiuü]n.)/, 's')
    .replace(/^(?=[aeıiuü]$|l[ae]$)/, 'y');
}

function afterConsonant(suffixes: string): string {
  return suffixes.replace(/^(?=m|n[ıiuü]z)/, 'i').replace(/^[ysn]/, '');
}

/** A suffix's vowel follows the last one before it, and its d is a t after a voiceless consonant. */
function inHarmony(letter: string, word: string): string {
  if ('dt'.includes(letter)) return /[çfhkpsşt]$/.test(word) ? 't' : 'd';
  const last = [...word.toLocaleLowerCase('tr')].findLast((one) => VOWELS.includes(one)) ?? 'e';
  const high = HIGH_TWINS[last] ?? last;
  return 'ıiuü'.includes(letter) ? high : 'ae'.includes(letter) ? ('ıu'.includes(high) ? 'a' : 'e') : letter;
}

/** A suffix that starts with a vowel follows a consonant. Its twin with y, n or s in front, or no vowel, follows a vowel. */
function patternOf(suffix: string): RegExp {
  const before = /^[AI]/.test(suffix)
    ? `(?<![${VOWELS}])`
    : /^(?:[yn]|sI$|m$|mIz)/.test(suffix)
      ? `(?<=[${VOWELS}])`
      : '';
  return new RegExp(`(?<=..)${before}${suffix.replace(/[AID]/g, (letter) => LETTERS[letter]!)}$`);
}

function without(word: string, suffixes: RegExp[]): string[] {
  return suffixes.flatMap((suffix) => {
    const found = suffix.exec(word);
    if (!found) return [];
    const stem = word.slice(0, found.index);
    return VOWELS.includes(found[0][0]!) ? [stem, ...beforeVowel(stem, found[0][0]!)] : stem;
  });
}

/** Before a vowel a last consonant softens, as in "kitabı", and some words drop their last vowel, as in "metni". */
function beforeVowel(stem: string, vowel: string): string[] {
  const last = stem.at(-1)!;
  const hard = HARDENED[last];
  const endings = hard ? [last, hard] : [last];
  const dropsVowel = stem.length > 2 && !VOWELS.includes(stem.at(-2)!);
  const dropped = !dropsVowel ? [] : /[ıiuü]/.test(vowel) ? [vowel] : vowel === 'a' ? ['ı', 'u'] : ['i', 'ü'];
  return ['', ...dropped].flatMap((letter) => endings.map((ending) => stem.slice(0, -1) + letter + ending)).slice(1);
}
