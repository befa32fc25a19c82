/** The third pass, which counts a use only if a rule against its form would match it. */
import type { Language, Swap } from '../../language/language';
import { placeOf } from '../../match/place';
import { compareText, hasCapital } from '../../text/fold';
import { spanAt, type Span } from '../../text/span';
import { SpreadSample } from '../../text/spread-sample';
import type { Form } from './forms';
import type { Prose } from './kept-prose';

export interface Counted<Where> {
  text: string;
  count: number;
  files: number;
  places: Where[];
}

interface Counter<Where> {
  counted: Counted<Where>;
  places: SpreadSample<Where>;
  /** The rule that would drop the form. Undefined if its capitals show that it is meant wherever it stands. */
  swap: Swap | undefined;
}

export class Tally<Where> {
  readonly #rows: Counted<Where>[][] = [];
  readonly #counters: Counter<Where>[] = [];
  /** By a document's number: a start, an end and a counter's index for each use. */
  readonly #uses = new Map<number, number[]>();

  constructor(
    private readonly language: Language,
    private readonly mostPlaces: number,
  ) {}

  /** Adds the forms of one word. A word with only one form gets no row. */
  add(forms: Form[]): void {
    if (forms.length < 2) return;
    this.#rows.push(forms.map((form, index) => this.#startCounting(form, forms[index === 0 ? 1 : 0]!)));
  }

  hasUsesIn(document: number): boolean {
    return this.#uses.has(document);
  }

  count({ text, blocks }: Prose, document: number, whereOf: (span: Span) => Where): void {
    const numbers = this.#uses.get(document)!;
    const uses = Array.from({ length: numbers.length / 3 }, (_, index) => ({
      start: numbers[3 * index]!,
      end: numbers[3 * index + 1]!,
      counter: this.#counters[numbers[3 * index + 2]!]!,
    }));
    const met = new Set<Counted<Where>>();
    for (const use of uses.sort((a, b) => a.start - b.start)) {
      const { counted, places, swap } = use.counter;
      if (swap && !swap.isMeantAt(placeOf(text, spanAt(blocks, use.start)!, use))) continue;
      counted.count++;
      met.add(counted);
      places.offer(document, () => whereOf(use));
    }
    for (const counted of met) counted.files++;
  }

  rows(): Counted<Where>[][] {
    const commonestFirst = (a: Counted<Where>, b: Counted<Where>): number =>
      b.count - a.count || compareText(a.text, b.text);
    return this.#rows
      .map((forms) => forms.filter(({ count }) => count > 0).sort(commonestFirst))
      .filter((forms) => forms.length > 1)
      .sort((a, b) => worthOf(b) - worthOf(a) || commonestFirst(a[0]!, b[0]!));
  }

  #startCounting({ text, spellings }: Form, rival: Form): Counted<Where> {
    const places = new SpreadSample<Where>(this.mostPlaces);
    const counted = { text, count: 0, files: 0, places: places.items };
    const swap = hasCapital(text) ? undefined : this.language.swap(text, rival.text);
    const index = this.#counters.push({ counted, places, swap }) - 1;
    for (const { spots } of spellings) {
      for (let at = 0; at < spots.length; at += 3) {
        const document = spots[at]!;
        if (!this.#uses.has(document)) this.#uses.set(document, []);
        this.#uses.get(document)!.push(spots[at + 1]!, spots[at + 2]!, index);
      }
    }
    return counted;
  }
}

/** How often the rarer forms are written, and in how many files. One writer's habit in one page counts for less. */
function worthOf([, ...others]: Counted<unknown>[]): number {
  return others.reduce((sum, { count, files }) => sum + Math.sqrt(count * files), 0);
}
