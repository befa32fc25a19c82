/** Which language a text is in, by its script and its commonest words. */
import { byWord } from '../text/by-word';
import { wordSet } from '../text/fold';
import { ALSO_ENGLISH, COMMON_WORDS, SURELY_ENGLISH } from './common-words';
import { foreignnessOf } from './foreign-words';

export interface Recognised {
  /** An ISO 639-1 code, or `und` for a script that we do not know. */
  code: string;
  /** Other languages that fit the text about as well. */
  alike: string[];
}

interface Signs {
  code: string;
  words: ReadonlySet<string>;
  letters: string;
}

const MOST_WORDS = 300;
/** The share of words from `SURELY_ENGLISH` that makes a text English. English prose has twice as many. */
const ENGLISH_SHARE = 0.1;
const LEAST_SHARE = 0.1;
/** A single foreign word, such as "die" or "de", may be English after all. */
const FEWEST_SIGNS = 2;
const FEW_WORDS = 20;

/** Only a space or an opening mark comes before a word of prose, and only a space or a closing mark after it. */
const WORD_START = /(?<![^\s"'’“„«‘(*¿¡>])/.source;
const WORD_END = /(?![^\s.,;:!?"”“»)*<…]|[.:]\w)/.source;
/** A word in Latin letters that is not an acronym, nor a piece of a name or a path. */
const LATIN_WORD = new RegExp(`${WORD_START}[A-Za-zÀ-ɏḀ-ỿ„¿¡][a-zß-ɏḀ-ỿ]*${WORD_END}`, 'g');
const OTHER_SCRIPT = /[Ͱ-᷿぀-鿿가-힯ｦ-ﾟ]+/g;
const KANA = /[ぁ-ゖァ-ヺｦ-ﾟ]/;
const HANGUL = /[가-힯ᄀ-ᇿ]/;
const HAN = /[㐀-鿿]/;
const CYRILLIC = /[Ѐ-ӿ]/;

let english: { sure: ReadonlySet<string>; shared: ReadonlySet<string> } | undefined;
const signs: Partial<Record<keyof typeof COMMON_WORDS, Signs[]>> = {};

const CODES_SUGGESTED = {
  Latin: byWord((word) => codesSuggestedBy(word, 'Latin')),
  Cyrillic: byWord((word) => codesSuggestedBy(word, 'Cyrillic')),
};

/** Undefined if the text does not show it. */
export function recognise(text: string): Recognised | undefined {
  const sample = text.normalize();
  const words = sample.match(LATIN_WORD) ?? [];
  const others = sample.match(OTHER_SCRIPT) ?? [];
  const { sure, shared } = (english ??= { sure: wordSet(SURELY_ENGLISH), shared: wordSet(ALSO_ENGLISH) });
  const lower = words.slice(0, MOST_WORDS).map((word) => word.toLowerCase());
  const count = (known: ReadonlySet<string>): number => lower.filter((word) => known.has(word)).length;
  const englishShare = count(sure) / (lower.length || 1);
  // Pages in other scripts are full of Latin names, so those count for little unless they make English sentences.
  if (wordsIn(others) > words.length * (englishShare >= ENGLISH_SHARE ? 1 : 1 / 3)) return ofOtherScript(others);
  const isEnglish = englishShare >= ENGLISH_SHARE;
  const [best] = isEnglish && lower.length >= 30 ? [] : ranked('Latin', words.slice(0, MOST_WORDS));
  const needed = Math.max(FEWEST_SIGNS, LEAST_SHARE * lower.length, 1 + 2 * count(sure) + count(shared) / 2);
  const isPlain = best !== undefined && best.score >= needed && best.distinct >= FEWEST_SIGNS;
  // In a sentence or two one sign is enough, if the other words are not English either. A repeated word counts once.
  const isShort = lower.length <= FEW_WORDS;
  const isLikely = !isPlain && !!best?.score && isShort && foreignnessOf([...new Set(lower)]) > FEWEST_SIGNS;
  if (isPlain || isLikely) return { code: best.code, alike: best.alike };
  return isEnglish ? { code: 'en', alike: [] } : undefined;
}

/** Estimates the number of words. A word of Chinese or Japanese is about two characters. */
function wordsIn(runs: string[]): number {
  return runs.reduce((sum, run) => sum + (HAN.test(run) || KANA.test(run) ? run.length / 2 : 1), 0);
}

function ofOtherScript(runs: string[]): Recognised {
  const share = (script: RegExp): number => wordsIn(runs.filter((run) => script.test(run))) / wordsIn(runs);
  if (share(HANGUL) > 0.5) return { code: 'ko', alike: [] };
  if (share(KANA) > 0.3) return { code: 'ja', alike: [] };
  if (share(HAN) > 0.5) return { code: 'zh', alike: ['ja'] };
  return share(CYRILLIC) > 0.5 ? ranked('Cyrillic', runs.slice(0, MOST_WORDS))[0]! : { code: 'und', alike: [] };
}

/** The languages of a script, with the likeliest first. Ties keep the order of `COMMON_WORDS`. */
function ranked(
  script: keyof typeof COMMON_WORDS,
  words: string[],
): (Recognised & Record<'score' | 'distinct', number>)[] {
  const found = new Map(signsOf(script).map(({ code }) => [code, [] as string[]]));
  for (const word of words) for (const code of CODES_SUGGESTED[script](word)) found.get(code)!.push(word);
  const scored = [...found]
    .map(([code, own]) => ({ code, score: own.length, distinct: own.length > 1 ? new Set(own).size : own.length }))
    .sort((a, b) => b.score - a.score);
  const alike = scored.flatMap(({ code, score }, index) => (index > 0 && score >= scored[0]!.score - 1 ? code : []));
  return scored.map((one) => ({ ...one, alike }));
}

/** The languages that have this among their commonest words, or that have one of its letters for their own. */
function codesSuggestedBy(word: string, script: keyof typeof COMMON_WORDS): string[] {
  const lower = word.toLowerCase();
  const isPlain = !/[^a-z]/i.test(word);
  return signsOf(script)
    .filter(({ words, letters }) => words.has(lower) || (!isPlain && [...letters].some((one) => word.includes(one))))
    .map(({ code }) => code);
}

function signsOf(script: keyof typeof COMMON_WORDS): Signs[] {
  return (signs[script] ??= Object.entries(COMMON_WORDS[script]).map(([code, list]) => {
    const [words = '', letters = ''] = list.split('|');
    return { code, words: wordSet(words), letters: letters.trim() };
  }));
}
