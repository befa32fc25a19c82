import { pairKey, pairsOf, type Edge } from './edge';

const FEWEST_MEETINGS = 3;
const TIMES_CHANCE = 3;

/** Counts which concepts share a paragraph. It is filled bit by bit, so that a large project can be taken in turns. */
export class Meetings {
  readonly #alone = new Map<string, number>();
  readonly #together = new Map<string, { edge: Edge; count: number }>();
  #paragraphs = 0;

  /** The ids that one paragraph mentions. */
  add(ids: readonly string[]): void {
    this.#paragraphs++;
    for (const id of ids) this.#alone.set(id, (this.#alone.get(id) ?? 0) + 1);
    for (const edge of pairsOf(ids, 'co-occurs')) {
      const pair = this.#together.get(pairKey(edge));
      if (pair) pair.count++;
      else this.#together.set(pairKey(edge), { edge, count: 1 });
    }
  }

  /** The pairs that meet far more often than chance would have it. */
  edges(): Edge[] {
    const byChance = ({ from, to }: Edge): number => (this.#alone.get(from)! * this.#alone.get(to)!) / this.#paragraphs;
    return [...this.#together.values()]
      .filter(({ edge, count }) => count >= FEWEST_MEETINGS && count >= TIMES_CHANCE * byChance(edge))
      .map(({ edge }) => edge);
  }
}
