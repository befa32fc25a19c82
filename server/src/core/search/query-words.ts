import { DEFAULT_LANGUAGE } from '../language/index';
import type { Language } from '../language/language';
import { languageOfWord, lowerCaseIn } from '../language/scripts';
import { typedWordsIn } from '../language/unspaced';
import type { Span } from '../text/span';
import { SHORTEST_PREFIX } from './lexicon';
import type { Query } from './query';
import { isUnspaced, piecesOf, scanTokens, widthOf, type Piece } from './tokens';

/** A word of a query, which is scored separately. */
export interface QueryWord extends Span {
  /** In composed form, with its capitals. */
  word: string;
  /** Its letters, in a script without spaces. Each takes a position of its own. */
  letters?: string[];
  kind: Piece['kind'];
  weight: number;
  position: number;
  /** Whether it may be the start of a longer word. */
  open: boolean;
  /** The languages in which it counts. In the others it is a function word. */
  languages: Language[];
}

type Unread = Omit<QueryWord, 'languages'>;

const JOINED_WEIGHT = 0.5;
/** Whoever types `$state` means it more than `state`. */
const UNMARKED_WEIGHT = 0.25;

/** The words of a query in order. A language's function words do not count in it, unless nothing else is left. */
export function queryWords(query: Query, languages: readonly Language[]): QueryWord[] {
  const all = allWords(query).map((word): QueryWord => ({ ...word, languages: [] }));
  for (const language of languages) {
    const frameEnd = language.search.questionLength(query.words);
    const content = all.filter(({ word, end }) => end > frameEnd && !isFunctionWordIn(language, word));
    for (const word of content.length ? content : all) word.languages.push(language);
  }
  return all;
}

export function isFunctionWordIn(language: Language, word: string): boolean {
  return languageOfWord(word, language).isFunctionWord(lowerCaseIn(language, word));
}

function allWords(query: Query): Unread[] {
  const words: Unread[] = [];
  let position = 0;
  let letters: Piece[] = [];
  const endRun = (): void => {
    if (letters.length === 0) return;
    words.push(...wordsOfRun(letters, position, /[\p{L}\p{N}]/u.test(query.words[letters[0]!.start - 1] ?? '')));
    position += letters.length;
    letters = [];
  };
  scanTokens(query.words, (start, end, _, apart) => {
    const token = query.words.slice(start, end);
    const pieces = piecesOf(token).map((piece) => ({ ...piece, start: start + piece.start, end: start + piece.end }));
    if (!isUnspaced(token) || letters.at(-1)?.end !== start) endRun();
    if (apart) position++;
    if (isUnspaced(token)) return void letters.push(...pieces);
    const marked = pieces.at(-1)?.kind === 'marked';
    for (const { step, ...piece } of pieces) {
      const { word, kind } = piece;
      words.push({
        ...piece,
        weight: (kind === 'joined' ? JOINED_WEIGHT : 1) * (marked && kind !== 'marked' ? UNMARKED_WEIGHT : 1),
        position: position + step,
        open: query.open && piece.end === query.words.length && word.length >= SHORTEST_PREFIX,
      });
    }
    position += widthOf(pieces);
  });
  endRun();
  return words;
}

function wordsOfRun(run: Piece[], position: number, isAttached: boolean): Unread[] {
  const owners = run.flatMap(({ word }, at) => Array<number>(word.length).fill(at));
  const wordOf = ({ start, end }: Span, kind: 'part' | 'joined'): Unread => {
    const pieces = run.slice(owners[start], owners[end - 1]! + 1);
    const letters = pieces.map(({ word }) => word);
    return {
      ...{ word: letters.join(''), letters, kind, start: pieces[0]!.start, end: pieces.at(-1)!.end },
      ...{ weight: kind === 'part' ? 1 : JOINED_WEIGHT, position: position + owners[start]!, open: false },
    };
  };
  return typedWordsIn(run.map(({ word }) => word).join(''), isAttached).flatMap((word) =>
    word.other ? [wordOf(word, 'part'), wordOf(word.other, 'joined')] : wordOf(word, 'part'),
  );
}

/** The texts that `-word` excludes: each as typed, and its singular if it is a plural. */
export function excludedSpellings({ excluded }: Query, language: Language): string[] {
  return [...new Set(excluded.flatMap((text) => [text, language.singularOfName(text) ?? text]))];
}

/** Whether the query mentions tests, in English or in a language of the files. */
export function asksForTests({ text }: Query, languages: readonly Language[]): boolean {
  return [DEFAULT_LANGUAGE, ...languages].some(({ search }) => search.asksForTests(text));
}
