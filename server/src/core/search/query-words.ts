import type { Language } from '../language/language';
import type { Span } from '../text/span';
import { SHORTEST_PREFIX } from './lexicon';
import type { Query } from './query';
import { isUnspaced, piecesOf, scanTokens, widthOf, type Piece } from './tokens';

/** What is scored on its own: a word, or two neighbouring letters of a script without spaces. */
export interface QueryWord extends Span {
  /** One word, or the two letters. */
  words: string[];
  kind: Piece['kind'];
  weight: number;
  position: number;
  /** Whether it may be the start of a longer word. */
  open: boolean;
}

const JOINED_WEIGHT = 0.5;
/** Whoever types `$state` means it more than `state`. */
const UNMARKED_WEIGHT = 0.25;

/** The words of a query in order, without function words unless nothing else is left. */
export function queryWords(query: Query, language: Language): QueryWord[] {
  const all: QueryWord[] = [];
  let position = 0;
  scanTokens(query.words, (start, end) => {
    const pieces = piecesOf(query.words.slice(start, end));
    const marked = pieces.at(-1)?.kind === 'marked';
    for (const { word, kind, step, ...span } of pieces) {
      all.push({
        words: [word],
        kind,
        weight: (kind === 'joined' ? JOINED_WEIGHT : 1) * (marked && kind !== 'marked' ? UNMARKED_WEIGHT : 1),
        position: position + step,
        open: query.open && start + span.end === query.words.length && word.length >= SHORTEST_PREFIX,
        start: start + span.start,
        end: start + span.end,
      });
    }
    position += widthOf(pieces);
  });
  const paired = pairUnspaced(all);
  const frameEnd = language.search.questionLength(query.words);
  const content = paired.filter(({ words, end }) => end > frameEnd && !language.isFunctionWord(words[0]!));
  return content.length ? content : paired;
}

/** One letter of Chinese or Japanese says little, so a run of them is read as overlapping pairs. */
function pairUnspaced(words: QueryWord[]): QueryWord[] {
  const adjoin = (a?: QueryWord, b?: QueryWord): boolean =>
    !!a && !!b && a.end === b.start && isUnspaced(a.words[0]!) && isUnspaced(b.words[0]!);
  return words.flatMap((word, at) => {
    const next = words[at + 1];
    if (adjoin(word, next)) return { ...word, words: [...word.words, ...next!.words], end: next!.end };
    return adjoin(words[at - 1], word) ? [] : word;
  });
}
