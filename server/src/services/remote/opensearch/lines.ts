/** The lines of a hit that show why it was found. */
import type { Language } from '../../../core/language/language';
import type { Span } from '../../../core/text/span';
import { cutLines } from '../excerpt';
import type { RemoteLine } from '../remote-haystack';
import type { Passage } from './passages';
import type { Sought } from './sought';
import type { Wording } from './wordings';
import { scanWords, slotsOf, type Run, type Slot } from './words';

interface Weighed {
  wording: Wording;
  weight: number;
}

/** The runs that start with each key. */
type Starts = Map<string, { of: Weighed; run: Run }[]>;

interface ReadLine extends RemoteLine {
  shows: Weighed[];
}

const MOST_MATCHES = 6;
const LINES_AROUND = 2;
/** The weight of each kind of match, where one word of the query weighs 1. */
const WEIGHTS = { required: 100, phrase: 10, synonym: 2, related: 0.5 };
/** The share of its weight that a match keeps if a line that was already picked has it too. */
const REPEATED_SHARE = 0.1;

/** The best lines and their neighbours, in order. With nothing to show, the first lines. */
export function excerptOf(passages: Passage[], sought: Sought, language: Language): RemoteLine[] {
  const starts = startsOf(weighed(sought));
  const lines = linesOf(passages).map((line) => read(line, starts, language));
  const shown = new Set<Weighed>();
  const gainOf = ({ shows }: ReadLine): number =>
    shows.reduce((sum, one) => sum + one.weight * (shown.has(one) ? REPEATED_SHARE : 1), 0);
  const candidates = lines.filter(({ shows }) => shows.length > 0);
  const picked: ReadLine[] = [];
  while (picked.length < MOST_MATCHES && candidates.length > 0) {
    const best = candidates.reduce((a, b) => (gainOf(b) > gainOf(a) ? b : a));
    picked.push(...candidates.splice(candidates.indexOf(best), 1));
    for (const one of best.shows) shown.add(one);
  }
  const isNear = ({ line }: RemoteLine): boolean => picked.some((one) => Math.abs(one.line - line) <= LINES_AROUND);
  const kept = picked.length > 0 ? lines.filter(isNear) : lines.slice(0, MOST_MATCHES);
  return cutLines(kept.map(({ line, text, marks }) => ({ line, text, marks })));
}

/** The words and phrases that an excerpt should show, each with its weight. */
export function weighed({ required, phrases, standIns, words }: Sought): Weighed[] {
  const by = (weight: number, wordings: Wording[]): Weighed[] => wordings.map((wording) => ({ wording, weight }));
  return [
    ...by(WEIGHTS.required, required),
    ...phrases.flatMap(({ spellings }) => by(WEIGHTS.phrase, spellings)),
    ...standIns.flatMap(({ synonyms }) => by(WEIGHTS.synonym, synonyms)),
    ...words.map((wording) => ({ wording, weight: wording.weight })),
    ...standIns.flatMap(({ related }) => by(WEIGHTS.related, related)),
  ];
}

function startsOf(all: Weighed[]): Starts {
  const starts: Starts = new Map();
  for (const of of all)
    for (const run of of.wording.runs)
      for (const key of run[0]!) starts.set(key, [...(starts.get(key) ?? []), { of, run }]);
  return starts;
}

/** Splits passages into lines, and joins the pieces of a long line again. */
function linesOf(passages: Passage[]): RemoteLine[] {
  const texts = new Map<number, string>();
  let last: Passage | undefined;
  for (const passage of passages.toSorted((a, b) => a.line - b.line || a.column - b.column)) {
    passage.text
      .replace(/\n$/, '')
      .split('\n')
      .forEach((text, at) => {
        const follows = last?.line === passage.line && last.column + last.text.length === passage.column;
        const gap = at === 0 && passage.column > 0 && !follows ? '…' : '';
        texts.set(passage.line + at, (texts.get(passage.line + at) ?? '') + gap + text);
      });
    last = passage;
  }
  return [...texts].map(([line, text]) => ({ line, text, marks: [] }));
}

/** Finds what a line matches. Only the heaviest match is marked, since a long line is cut around its first mark. */
function read(line: RemoteLine, starts: Starts, language: Language): ReadLine {
  const positions: (Span & { keys: Slot })[] = [];
  scanWords(line.text, language, (words, start, end) => {
    for (const keys of slotsOf(words)) positions.push({ keys, start, end });
  });
  const fills = (slot: Slot, at: number): boolean =>
    slot.length === 0 || slot.some((key) => positions[at]?.keys.includes(key));
  const found = new Map<Weighed, Span[]>();
  positions.forEach(({ keys, start }, from) => {
    for (const key of keys) {
      for (const { of, run } of starts.get(key) ?? []) {
        if (!run.every((slot, at) => fills(slot, from + at))) continue;
        if (!found.has(of)) found.set(of, []);
        found.get(of)!.push({ start, end: positions[from + run.length - 1]?.end ?? line.text.length });
      }
    }
  });
  const shows = [...found.keys()].sort((a, b) => b.weight - a.weight);
  return { ...line, shows, marks: found.get(shows[0]!) ?? [] };
}
