/** Turkish adds its suffixes in a fixed order: the plural, a possessive, a case, and then "the one in" or "is". */
import { wordSet } from '../text/fold';

/** The suffixes of each position, from the word's end inwards. A is a or e, I is any high vowel, and D is d or t. */
const SLOTS = [
  'DIr DIrlAr',
  'I yI nI A yA nA DA ndA DAn ndAn In nIn lA ylA DAki ndAki DAkilAr',
  'I sI ImIz mIz InIz nIz',
  'lAr',
];
/** For each slot, more suffixes that often make a different word, as -m makes "işlem". */
const DOUBTFUL = ['DI ydI sA ysA mIş ymIş', 'sIz lI', 'Im m', ''];
const LETTERS: Record<string, string> = { A: '[ae]', I: '[ıiuü]', D: '[dt]' };
const VOWELS = 'aeıioöuüâîû';
const HARDENED: Record<string, string> = { b: 'p', c: 'ç', d: 't', g: 'k', ğ: 'k' };
const SOFTENED: Record<string, string> = { p: 'b', ç: 'c', k: 'ğ' };
const HIGH_TWINS: Record<string, string> = { a: 'ı', â: 'ı', e: 'i', î: 'i', o: 'u', û: 'u', ö: 'ü' };
/** Words whose stem before a vowel is irregular, and what it is there. */
const STEMS_BEFORE_VOWEL: Record<string, string> = {
  ...{
    kayıt: 'kayd',
    metin: 'metn',
    izin: 'izn',
    isim: 'ism',
    resim: 'resm',
    şehir: 'şehr',
    fikir: 'fikr',
    şekil: 'şekl',
  },
  ...{ emir: 'emr', devir: 'devr', nesil: 'nesl', keşif: 'keşf', ömür: 'ömr', kısım: 'kısm', akıl: 'akl', ağız: 'ağz' },
  ...{ kağıt: 'kağıd', kâğıt: 'kâğıd', kilit: 'kilid', geçit: 'geçid', çeşit: 'çeşid', senet: 'sened', kanat: 'kanad' },
  ...{ renk: 'reng', uç: 'uc', kap: 'kab', hak: 'hakk', hat: 'hatt', sır: 'sırr', hukuk: 'hukuk', evrak: 'evrak' },
};
/** Loanwords whose suffixes have front vowels, though their own last vowel is a back one. */
const FRONT_VOWEL_LOANS = wordSet(`saat dikkat seyahat harf hal hâl rol kontrol protokol sembol konsol kabul usul iptal
  ihlal sinyal terminal materyal`);
/** A shorter word is not taken for a compound that is written as one. */
const SHORTEST_COMPOUND = 7;

let slots: Record<'sure' | 'all', RegExp[][]> | undefined;

/** The words that this may be a form of, each with some of its suffixes removed. */
export function basesOf(word: string, isAny: boolean): string[] {
  const patternsOf = (slot: string): RegExp[] => slot.trim().split(' ').map(patternOf);
  slots ??= { sure: SLOTS.map(patternsOf), all: SLOTS.map((slot, at) => patternsOf(`${slot} ${DOUBTFUL[at]}`)) };
  const forms = slots[isAny ? 'all' : 'sure'].reduce(
    (found, suffixes) => [...found, ...found.flatMap((form) => without(form, suffixes))],
    [word],
  );
  return [...forms.slice(1), ...forms.flatMap(compoundsOf)];
}

/** The singular of a compound's plural: "veritabanı" for "veritabanları". */
function compoundsOf(plural: string): string[] {
  const stem = /^(.+)l(?:arı|eri)$/.exec(plural)?.[1];
  if (!stem || stem.length < SHORTEST_COMPOUND - 1) return [];
  const vowel = inHarmony('i', stem);
  return [VOWELS.includes(stem.at(-1)!) ? `${stem}s${vowel}` : beforeSuffix(stem, vowel) + vowel];
}

/**
 * A case ending starts with n only after a possessive suffix, which compounds have. So "sorunu" is a form of "sorun",
 * and not of "soru".
 */
export function isLookalike(word: string, term: string): boolean {
  const isSimple = term.length < SHORTEST_COMPOUND && VOWELS.includes(term.at(-1)!) && word.startsWith(term);
  return isSimple && /^n(?:[aeıiuü]$|d[ae])/.test(word.slice(term.length));
}

/** The last word of a compound has a possessive suffix, which follows the plural: "veri merkezi", "veri merkezleri". */
export function singularsOf(word: string, isInPhrase: boolean): string[] {
  return without(word, (isInPhrase ? ['lAr', 'lArI', 'I', 'sI'] : ['lAr']).map(patternOf));
}

/**
 * The name with the term's suffixes. Undefined for a foreign or compound name, whose spelling does not show how it
 * takes them.
 */
export function withSuffixesOf(written: string, term: string, name: string, apostrophe = ''): string | undefined {
  const isPlain = /^[\p{L} -]+\p{Ll}$/u.test(name) && !/[qwx]| .*[ıiuü]$/.test(name) && !/ .*[ıiuü]$/.test(term);
  if (!isPlain || !written.startsWith(term.slice(0, -1)) || written.length <= term.length) return undefined;
  const own = written.slice(term.length);
  // A foreign term's suffix shows whether it is pronounced with a final vowel: "cache'i", "proxy'yi".
  const termEnd = !VOWELS.includes(own[0]!) && (VOWELS.includes(term.at(-1)!) || /^[yn]/.test(own));
  const nameEnd = VOWELS.includes(name.at(-1)!);
  const suffixes = termEnd === nameEnd ? own : nameEnd ? afterVowel(own) : afterConsonant(own);
  const lower = name.toLocaleLowerCase('tr');
  // The suffixes agree with the name's pronunciation, which in some loanwords differs from its spelling.
  let said = FRONT_VOWEL_LOANS.has(lower.split(' ').at(-1)!)
    ? lower.replace(/[aâou](?=[^aâou]*$)/, (back) => ('ou'.includes(back) ? 'ü' : 'e'))
    : lower;
  for (const [index, letter] of [...suffixes].entries())
    said += suffixes.startsWith('ki', index - 1) && letter === 'i' ? letter : inHarmony(letter, said);
  return (apostrophe ? name + apostrophe : beforeSuffix(name, suffixes)) + said.slice(lower.length);
}

function beforeSuffix(name: string, suffix: string): string {
  if (!VOWELS.includes(suffix[0]!)) return name;
  return name.replace(/\p{L}+$/u, (word) => {
    const lower = word.toLocaleLowerCase('tr');
    if (Object.hasOwn(STEMS_BEFORE_VOWEL, lower)) return word[0]! + STEMS_BEFORE_VOWEL[lower]!.slice(1);
    return /[aeıioöuü].*[aeıioöuü]n?[pç]$|[aeıioöuü].*[aeıioöuü]k$/.test(lower)
      ? word.slice(0, -1) + SOFTENED[word.at(-1)!]!
      : word;
  });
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

/**
 * A suffix's letter as it is after `word`. A vowel agrees with the last vowel, and d becomes t after a voiceless
 * consonant.
 */
function inHarmony(letter: string, word: string): string {
  if ('dt'.includes(letter)) return /[çfhkpsşt]$/.test(word) ? 't' : 'd';
  const last = [...word.toLocaleLowerCase('tr')].findLast((one) => VOWELS.includes(one)) ?? 'e';
  const high = HIGH_TWINS[last] ?? last;
  return 'ıiuü'.includes(letter) ? high : 'ae'.includes(letter) ? ('ıu'.includes(high) ? 'a' : 'e') : letter;
}

/**
 * A suffix that starts with a vowel can only follow a consonant. Its variant with y, n or s in front, or without the
 * vowel, can only follow a vowel.
 */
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

/**
 * The words that a stem before a vowel may come from. A last consonant softens there, as in "kitabı", and some words
 * drop their last vowel, as in "metni".
 */
function beforeVowel(stem: string, vowel: string): string[] {
  const last = stem.at(-1)!;
  const hard = HARDENED[last];
  const endings = hard ? [last, hard] : [last];
  const dropsVowel = stem.length > 2 && !VOWELS.includes(stem.at(-2)!);
  const dropped = !dropsVowel ? [] : /[ıiuü]/.test(vowel) ? [vowel] : vowel === 'a' ? ['ı', 'u'] : ['i', 'ü'];
  return ['', ...dropped].flatMap((letter) => endings.map((ending) => stem.slice(0, -1) + letter + ending)).slice(1);
}
