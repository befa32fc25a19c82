import { overlapping, subtract, type Span } from '../../../text/span';
import type { EditLimit, Run } from '../../structure';

/** A `label` is the text of a link, a picture or an attribute, and so takes words only. */
export type Treatment = 'not-prose' | 'label' | EditLimit;

/** The parts of a page that are not ordinary prose. They may nest and cross, and the strictest holds. */
export class Regions {
  #spans: Record<Treatment, Span[]> = { 'not-prose': [], label: [], 'words-only': [], 'read-only': [] };
  #isMerged = true;

  add({ start, end }: Span, treatment: Treatment | undefined): void {
    if (!treatment || start >= end) return;
    this.#spans[treatment].push({ start, end });
    this.#isMerged = false;
  }

  /** All of `whole` is markup, but for the labels in it. */
  addMarkup(whole: Span, labels: Span[]): void {
    for (const span of subtract(whole, labels)) this.add(span, 'not-prose');
    for (const label of labels) this.add(label, 'label');
  }

  /** The prose of a block. */
  runsOf(block: Span, moreHoles: Span[]): Run[] {
    const spans = this.#merged();
    let runs: Run[] = subtract(block, overlapping(spans['not-prose'], block).concat(moreHoles));
    runs = marked(runs, overlapping(spans.label, block), 'words-only', true);
    runs = marked(runs, overlapping(spans['words-only'], block), 'words-only');
    return marked(runs, overlapping(spans['read-only'], block), 'read-only');
  }

  isOrdinary(span: Span): boolean {
    return Object.values(this.#merged()).every((spans) => overlapping(spans, span).length === 0);
  }

  #merged(): Record<Treatment, Span[]> {
    if (!this.#isMerged) for (const spans of Object.values(this.#spans)) merge(spans);
    this.#isMerged = true;
    return this.#spans;
  }
}

/** Sorts the spans, and joins those that overlap. */
function merge(spans: Span[]): void {
  let count = 0;
  for (const span of spans.sort((a, b) => a.start - b.start)) {
    const last = spans[count - 1];
    if (last && span.start < last.end) last.end = Math.max(last.end, span.end);
    else spans[count++] = span;
  }
  spans.length = count;
}

/** Cuts the runs at the edges of `spans`, and limits the pieces inside. */
function marked(runs: Run[], spans: Span[], limit: EditLimit, isLabel?: true): Run[] {
  if (spans.length === 0) return runs;
  const pieces: Run[] = [];
  for (const run of runs) {
    let done = run.start;
    for (const span of overlapping(spans, run)) {
      if (span.start > done) pieces.push({ ...run, start: done, end: span.start });
      const start = Math.max(done, span.start);
      done = Math.min(run.end, span.end);
      pieces.push({ start, end: done, limit, isLabel: isLabel ?? run.isLabel });
    }
    if (done < run.end) pieces.push(done === run.start ? run : { ...run, start: done });
  }
  return pieces;
}
