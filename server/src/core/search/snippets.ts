import { findFrontMatter } from '../documents/front-matter';
import { LineIndex, type LineRange } from '../text/lines';
import type { Span } from '../text/span';
import type { Hit } from './hits';

export interface Snippet {
  /** The position of the hit at which to open the file. */
  range: LineRange;
  preview: string;
  highlights: [number, number][];
}

/** The hits that one snippet can show. */
interface Group {
  hits: Hit[];
  end: number;
  score: number;
}

const MOST_SNIPPETS = 3;
const PREVIEW_LENGTH = 140;
const LEAD_LENGTH = 30;
/** Lines that open a file, and add little to the result's title and path. */
const PREAMBLE = /(?:import|package|title:) /y;

/** The few lines that show most of what was sought, best first. A file with no hits shows its first words. */
export function snippetsOf(text: string, hits: Hit[]): Snippet[] {
  const groups: Group[] = [];
  for (const hit of hits.sort((a, b) => a.start - b.start || b.end - a.end)) {
    let group = groups.at(-1);
    if (!group || hit.start > group.end) {
      const reach = text.slice(hit.start, hit.start + PREVIEW_LENGTH - LEAD_LENGTH);
      groups.push((group = { hits: [], end: hit.start + reach.search(/[\r\n]|$/), score: 0 }));
    }
    if (!group.hits.some(({ of }) => of === hit.of)) group.score += hit.of.weight;
    group.hits.push(hit);
  }
  const best = bestOf(
    groups.sort((a, b) => b.score - a.score),
    text,
  );
  const top = best.length ? 0 : firstWordsOf(text);
  const shown = best.length ? best.map((group) => group.hits) : [[{ start: top, end: top, of: { weight: 0 } }]];
  const lines = new LineIndex(text.slice(0, Math.max(...shown.flat().map(({ end }) => end))));
  return shown.map((group) => snippetOf(text, group, lines));
}

/** The best groups. A line of the preamble loses a tie with any other line. */
function bestOf(sorted: Group[], text: string): Group[] {
  const [lines, preamble]: [Group[], Group[]] = [[], []];
  for (const group of sorted) {
    PREAMBLE.lastIndex = text.lastIndexOf('\n', group.hits[0]!.start) + 1;
    (PREAMBLE.test(text) ? preamble : lines).push(group);
    if (lines.length === MOST_SNIPPETS) break;
  }
  return [...lines, ...preamble].sort((a, b) => b.score - a.score).slice(0, MOST_SNIPPETS);
}

/** Where a file's words start: after the front matter, if anything follows it. */
function firstWordsOf(text: string): number {
  const start = findFrontMatter(text)?.end ?? 0;
  const words = text.slice(start).search(/\S/);
  return words < 0 ? Math.max(0, text.search(/[^\s+-]/)) : start + words;
}

function snippetOf(text: string, hits: Hit[], lines: LineIndex): Snippet {
  const spans: (Span & { weight: number })[] = [];
  for (const { start, end, of } of hits) {
    const last = spans.at(-1);
    const joins = last && (start <= last.end || text.slice(last.end, start) === ' ');
    if (joins) Object.assign(last, { end: Math.max(last.end, end), weight: last.weight + of.weight });
    else spans.push({ start, end, weight: of.weight });
  }
  const first = spans[0]!.start;
  const near = text.slice(Math.max(0, first - 2 * LEAD_LENGTH), first);
  const before = near.slice(Math.max(near.lastIndexOf('\n'), near.lastIndexOf('\r')) + 1);
  const cut = before.length === 2 * LEAD_LENGTH && before.trim() !== '';
  const lead = (cut ? before.slice(-LEAD_LENGTH).replace(/^\S*\s|^[\udc00-\udfff]/, '') : before).trimStart();
  const rest = /^[^\r\n]*/.exec(text.slice(first, first + PREVIEW_LENGTH))![0];
  const tail = rest.length === PREVIEW_LENGTH ? `${rest.replace(/\s\S{0,20}$|[\ud800-\udbff]$/, '')}…` : rest.trimEnd();
  const preview = (cut ? '…' : '') + lead + tail;
  const shift = preview.length - tail.length - first;
  return {
    range: lines.rangeOf(spans.reduce((a, b) => (b.weight > a.weight ? b : a))),
    preview,
    highlights: spans
      .map(({ start, end }): [number, number] => [start + shift, Math.min(end + shift, preview.length)])
      .filter(([start, end]) => start < end),
  };
}
