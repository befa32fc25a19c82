import { DEFAULT_LANGUAGE } from '../language/index';
import type { Span } from '../text/span';
import type { Lexicon } from './lexicon';
import type { Phrase, SearchIndex } from './search-index';
import { stretchFinder } from './stretches';

/** A word or phrase of the query, and how much a line gains by showing it. */
export interface Sought {
  phrase: Phrase;
  weight: number;
  /** It helps to choose the passages, but is not a hit itself. */
  unmarked?: boolean;
  /** If a file has a hit for this other one, it is not highlighted there. */
  yieldsTo?: Sought;
}

export interface Hit extends Span {
  /** What was hit. All hits of one thing share this object, so that a line counts it once. */
  of: { weight: number };
}

type SoughtHit = Hit & { of: Sought };

/** A longer text is not scanned whole. The index gives its best passages instead. */
const LONGEST_TO_SCAN = 4096;
const MOST_PASSAGES = 5;
/** A passage grows to the ends of its lines, but no further than this. */
const MARGIN = 120;

/** The hits in each file: all of those in a short one, and those in the best passages of a long one. */
export function findHits(index: SearchIndex, sought: Sought[], files: { path: string; text: string }[]): Hit[][] {
  const long = files.filter(({ text }) => text.length > LONGEST_TO_SCAN).map(({ path }) => path);
  const passages = index.bestPassages(long, sought, MOST_PASSAGES);
  const marked = sought.filter(({ unmarked }) => !unmarked);
  const scan = scanner(marked);
  const stretchesIn = stretchFinder(
    index.words,
    marked.map(({ phrase }) => phrase),
  );
  return files.map(({ path, text }) => {
    const spans = text.length > LONGEST_TO_SCAN ? (passages.get(path) ?? []) : [{ start: 0, end: text.length }];
    const lexicon = index.lexiconOf(index.entryOf(path)?.language ?? DEFAULT_LANGUAGE);
    const hits: SoughtHit[] = [];
    for (const { start, end } of spans) {
      const before = text.slice(Math.max(0, start - MARGIN), start);
      const from = start - before.length + before.lastIndexOf('\n') + 1;
      const to = Math.min(text.length, end + text.slice(end, end + MARGIN).search(/\n|$/));
      for (const stretch of stretchesIn(text, { start: from, end: to }))
        scan(lexicon, text.slice(stretch.start, stretch.end), stretch.start, hits);
    }
    const shown = new Set(hits.map(({ of }) => of));
    return hits.filter(({ of }) => !of.yieldsTo || !shown.has(of.yieldsTo));
  });
}

/** Returns a function that adds the hits in a stretch of text that begins at `offset`. */
function scanner(sought: Sought[]): (lexicon: Lexicon, text: string, offset: number, hits: SoughtHit[]) => void {
  const slotsByWord = new Map<number, { of: Sought; slot: number }[]>();
  for (const of of sought) {
    // Later slots first, so that one word cannot fill two slots of a phrase.
    of.phrase.forEach(({ ids }, slot) =>
      ids.forEach((id) => slotsByWord.set(id, [{ of, slot }, ...(slotsByWord.get(id) ?? [])])),
    );
  }
  return (lexicon, text, offset, hits) => {
    let begun: Map<Sought, { position: number; start: number }[]> | undefined;
    const visit = (id: number, position: number, start: number, end: number): void => {
      const slots = slotsByWord.get(id);
      if (!slots) return;
      for (const { of, slot } of slots) {
        const before = slot ? begun?.get(of)?.[slot - 1] : { position: position - of.phrase[0]!.gap, start };
        if (before?.position !== position - of.phrase[slot]!.gap) continue;
        if (slot === of.phrase.length - 1) hits.push({ start: offset + before.start, end: offset + end, of });
        else {
          begun ??= new Map();
          const reached = begun.get(of) ?? [];
          reached[slot] = { position, start: before.start };
          begun.set(of, reached);
        }
      }
    };
    lexicon.scan(text, visit);
  };
}
