/**
 * How words are written for a shared index, by a push and by a query alike. They are cut and stemmed here, as for local
 * search, so OpenSearch only splits them: at a space for the next position, and at a bar within one position.
 */
import { DEFAULT_LANGUAGE } from '../../../core/language/index';
import type { Language } from '../../../core/language/language';
import { languageOfWord, lowerCaseIn } from '../../../core/language/scripts';
import { isUnspaced, piecesOf, scanTokens, widthOf } from '../../../core/search/tokens';
import { detached } from '../../../core/text/detached';
import { plainSpellingsOf } from '../../../core/text/plain-letters';

/** The keys at one word position. In a query, any one of them matches. */
export type Slot = string[];

/** A sequence of word positions. An empty slot matches any word. */
export type Run = Slot[];

/** How an empty slot is written. No real word is written this way. */
export const HOLE = '_';

const STEM_MARK = '~';
/** A longer word is cut to this length. It is encoded data, and its start is enough to identify it. */
const LONGEST_WORD = 80;
/** In characters. A query puts all the synonyms of one word into one slot. */
const LONGEST_SLOT = 65_536;
/** The size of the cache, for all languages together. */
const CACHED_CHARACTERS = 4_000_000;

export const WORDS_ANALYSIS = {
  tokenizer: { positions: { type: 'whitespace', max_token_length: LONGEST_SLOT } },
  filter: {
    holes: { type: 'stop', stopwords: [HOLE] },
    keys: { type: 'pattern_capture', patterns: ['([^|]+)'], preserve_original: false },
  },
  analyzer: { words: { tokenizer: 'positions', filter: ['holes', 'keys'] } },
};

/** How each token is written. The cache is emptied when full, which is cheaper than tracking the most used entries. */
const cache = new Map<Language, Map<string, string>>();
let cachedCharacters = 0;

/** The keys of a word as it is spelt, whatever its case and marks. */
export function spellingKeys(word: string, language: Language): Slot {
  return plainSpellingsOf(lowerCased(word, language)).filter(Boolean);
}

/** The keys that all forms of a word share in the files of one language. */
export function stemKeys(word: string, ofFile: Language): Slot {
  if (isUnspaced(word)) return spellingKeys(word, ofFile).map((key) => STEM_MARK + key);
  const language = languageOfWord(word, ofFile);
  const mark = (language === DEFAULT_LANGUAGE ? '' : language.code) + STEM_MARK;
  // Stem the word both with and without its accents: a stemmer needs them, but a query may lack them.
  const spellings = [lowerCased(word, ofFile), ...spellingKeys(word, ofFile)];
  return [...new Set(spellings.map((one) => mark + plainSpellingsOf(language.search.stemOf(one))[0]!))];
}

/**
 * Marks a spelling as being in the file's path. Only the text has unmarked ones, so a quoted phrase matches only there.
 */
export function inPath(key: string): string {
  return `/${key}`;
}

export function alsoInPath(run: Run): Run {
  return run.map((slot) => [...slot, ...slot.filter((key) => !isStem(key)).map(inPath)]);
}

export function isStem(key: string): boolean {
  return key.includes(STEM_MARK);
}

export function written(run: Run): string {
  return run.map((slot) => slot.join('|') || HOLE).join(' ');
}

/** The reverse of `written`. */
export function slotsOf(words: string): Run {
  return words ? words.split(' ').map((slot) => (slot === HOLE ? [] : slot.split('|'))) : [];
}

/** Visits each token of a text, as it is `written`. */
export function scanWords(
  text: string,
  language: Language,
  visit: (words: string, start: number, end: number) => void,
): void {
  const known = cache.get(language) ?? new Map<string, string>();
  cache.set(language, known);
  scanTokens(text, (start, end, _, apart) => {
    // Insert an empty position, so that no phrase matches across the end of a clause or paragraph.
    if (apart) visit(HOLE, start, start);
    let words = known.get(text.slice(start, end));
    if (words === undefined) {
      const token = detached(text.slice(start, end));
      words = written(runOf(token, language));
      cachedCharacters += token.length + words.length;
      if (cachedCharacters > CACHED_CHARACTERS) emptyCache();
      known.set(token, words);
    }
    if (words) visit(words, start, end);
  });
}

function emptyCache(): void {
  for (const known of cache.values()) known.clear();
  cachedCharacters = 0;
}

function runOf(token: string, language: Language): Run {
  const pieces = piecesOf(token);
  const slots = Array.from({ length: widthOf(pieces) }, () => new Set<string>());
  for (const { word, step, kind } of pieces) {
    const spellings = spellingKeys(word, language);
    for (const key of [...spellings, ...stemKeys(word, language)]) slots[step]!.add(key);
    // Put the whole word at its last position too, so that "sveltekit app" matches though `SvelteKit` takes two.
    for (const key of kind === 'part' ? [] : spellings) slots.at(-1)!.add(key);
  }
  return slots.map((slot) => [...slot]);
}

/**
 * The word in lower case and cut to length. Spaces and bars are removed, since a ligature may expand to several words.
 */
function lowerCased(word: string, language: Language): string {
  const short =
    word.length > LONGEST_WORD ? [...word.slice(0, 2 * LONGEST_WORD)].slice(0, LONGEST_WORD).join('') : word;
  return lowerCaseIn(language, short).replace(/[\s|]/g, '');
}
