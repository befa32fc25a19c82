import { subtract, type Span } from '../../../text/span';
import { Journal } from '../../journal';
import type { EditLimit, Run } from '../../structure';

/**
 * How a region differs from ordinary prose. A `label` is the text of a link, a picture or an attribute, and takes only
 * plain words. `code` is a code span.
 */
export type Treatment = 'not-prose' | 'code' | 'label' | EditLimit;

/** Past any text, and still a small integer, which keeps the arithmetic fast. */
const PAST_THE_END = 2 ** 30 - 1;

/** The parts of a page that are not ordinary prose. They may nest and cross, and the strictest treatment applies. */
export class Regions {
  readonly #spans: Record<Treatment, Span[]>;

  constructor(journal = new Journal()) {
    this.#spans = {
      'not-prose': journal.spans(),
      code: journal.spans(),
      label: journal.spans(),
      'words-only': journal.spans(),
      'read-only': journal.spans(),
    };
  }

  add({ start, end }: Span, treatment: Treatment | undefined): void {
    // Spans of one shape are much quicker to sort and sweep than the callers' own objects.
    if (treatment && start < end) this.#spans[treatment].push({ start, end });
  }

  /** Marks all of `whole` as markup, except the labels in it. */
  addMarkup(whole: Span, labels: Span[]): void {
    for (const span of subtract(whole, labels)) this.add(span, 'not-prose');
    for (const label of labels) this.add(label, 'label');
  }

  /** Starts a sweep. Call it after all regions are added. */
  sweep(): Sweep {
    return new Sweep(this.#spans);
  }
}

/** Works out the runs of a page's blocks, which must be asked for in order. */
export class Sweep {
  /** The code spans in ordinary prose, of the blocks swept so far. */
  readonly codeSpans: Span[] = [];
  readonly #hidden: Layer;
  readonly #code: Layer;
  readonly #labels: Layer;
  readonly #wordsOnly: Layer;
  readonly #readOnly: Layer;
  readonly #layers: Layer[];

  constructor(spans: Record<Treatment, Span[]>) {
    this.#layers = [
      (this.#hidden = new Layer(spans['not-prose'])),
      (this.#code = new Layer(spans.code)),
      (this.#labels = new Layer(spans.label)),
      (this.#wordsOnly = new Layer(spans['words-only'])),
      (this.#readOnly = new Layer(spans['read-only'])),
    ];
  }

  runsOf(block: Span): Run[] {
    const runs: Run[] = [];
    for (let start = block.start, end = block.end; start < block.end; start = end, end = block.end) {
      for (const layer of this.#layers) end = Math.min(end, layer.edgeAfter(start));
      if (this.#hidden.current) continue;
      const isLabel = this.#labels.current !== undefined;
      const limit = this.#readOnly.current
        ? 'read-only'
        : isLabel || this.#wordsOnly.current
          ? 'words-only'
          : undefined;
      const code = this.#code.current;
      if (!code) runs.push(limit ? { start, end, limit, isLabel } : { start, end });
      else if (!limit && code.start === start && code.end === end) this.codeSpans.push(code);
    }
    return runs;
  }
}

/** The regions of one treatment. */
class Layer {
  /** The region that holds the offset which was last asked about. */
  current: Span | undefined;
  readonly #spans: Span[] = [];
  #next = 0;

  constructor(spans: Span[]) {
    let last: Span | undefined;
    for (const span of spans.sort((a, b) => a.start - b.start)) {
      if (!last || span.start >= last.end) this.#spans.push((last = span));
      else if (span.end > last.end) this.#spans[this.#spans.length - 1] = last = { start: last.start, end: span.end };
    }
  }

  /** The next offset where a region starts or ends. `offset` must never decrease between calls. */
  edgeAfter(offset: number): number {
    const spans = this.#spans;
    while (this.#next < spans.length && spans[this.#next]!.end <= offset) this.#next++;
    const span = this.#next < spans.length ? spans[this.#next] : undefined;
    this.current = span && span.start <= offset ? span : undefined;
    return this.current?.end ?? span?.start ?? PAST_THE_END;
  }
}
