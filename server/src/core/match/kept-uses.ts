import type { LineRange } from '../text/lines';
import { firstIndex } from '../text/span';
import type { Analysis } from './analysis';
import { usesIn } from './usages';

export interface PlacedUse {
  range: LineRange;
  linked: boolean;
}

/** The numbers that are kept for each use, by their place in its row. */
const COLUMN = { startLine: 0, startCharacter: 1, endLine: 2, endCharacter: 3, linked: 4, paragraph: 5 };
const ROW_LENGTH = 6;
/** The `paragraph` of a row that gives a further meaning of the shared term in the previous row. */
const SAME_PLACE = -1;

/** The uses in one document. A project may have millions, so they are kept as rows of numbers, with none of the text. */
export class KeptUses {
  static readonly NONE = new KeptUses([], new Int32Array(0));

  private constructor(
    /** The concept of each row. A shared term has a row for each concept, the likeliest first. */
    readonly ids: readonly string[],
    private readonly rows: Int32Array,
  ) {}

  static of(analysis: Analysis): KeptUses {
    const { blocks } = analysis.structure;
    const ids: string[] = [];
    const rows: number[] = [];
    for (const use of usesIn(analysis)) {
      const { start, end } = analysis.lines.rangeOf(use);
      let paragraph = firstIndex(blocks.length, (index) => blocks[index]!.end > use.start);
      for (const id of new Set(use.concepts.map((concept) => concept.id))) {
        ids.push(id);
        rows.push(start.line, start.character, end.line, end.character, Number(use.linked), paragraph);
        paragraph = SAME_PLACE;
      }
    }
    // The copy has no spare capacity.
    return ids.length === 0 ? KeptUses.NONE : new KeptUses(ids.slice(), Int32Array.from(rows));
  }

  /** The uses of any of these concepts, each place once. */
  placesOf(wanted: readonly string[]): PlacedUse[] {
    const places: PlacedUse[] = [];
    let isListed = false;
    for (const [row, id] of this.ids.entries()) {
      if (this.#cell(row, COLUMN.paragraph) !== SAME_PLACE) isListed = false;
      if (isListed || !wanted.includes(id)) continue;
      const start = { line: this.#cell(row, COLUMN.startLine), character: this.#cell(row, COLUMN.startCharacter) };
      const end = { line: this.#cell(row, COLUMN.endLine), character: this.#cell(row, COLUMN.endCharacter) };
      places.push({ range: { start, end }, linked: this.#cell(row, COLUMN.linked) === 1 });
      isListed = true;
    }
    return places;
  }

  /** The ids that each paragraph mentions. A shared term counts for its likeliest concept only. */
  paragraphs(): string[][] {
    const paragraphs = new Map<number, Set<string>>();
    for (const [row, id] of this.ids.entries()) {
      const paragraph = this.#cell(row, COLUMN.paragraph);
      if (paragraph !== SAME_PLACE) paragraphs.set(paragraph, (paragraphs.get(paragraph) ?? new Set<string>()).add(id));
    }
    return Array.from(paragraphs.values(), (ids) => [...ids]);
  }

  #cell(row: number, column: number): number {
    return this.rows[row * ROW_LENGTH + column]!;
  }
}
