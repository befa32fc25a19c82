import { isTelling, type Edge } from './edge';

const FEWEST_MEETINGS = 3;
const TIMES_CHANCE = 3;

/** Counts which concepts share a paragraph. It is filled bit by bit, so that a large project can be taken in turns. */
export class Meetings {
  /** For each id, the number of its paragraphs, and how many it shares with each id that sorts after it. */
  readonly #seen = new Map<string, { count: number; with: Map<string, number> }>();
  #paragraphs = 0;

  /** The ids that one paragraph mentions. */
  add(ids: readonly string[]): void {
    this.#paragraphs++;
    for (const id of ids) {
      let seen = this.#seen.get(id);
      if (!seen) this.#seen.set(id, (seen = { count: 0, with: new Map<string, number>() }));
      seen.count++;
      if (!isTelling(ids)) continue;
      for (const other of ids) if (id < other) seen.with.set(other, (seen.with.get(other) ?? 0) + 1);
    }
  }

  /** The pairs that meet far more often than chance would have it. */
  edges(): Edge[] {
    return [...this.#seen].flatMap(([from, seen]) =>
      [...seen.with].flatMap(([to, count]): Edge | [] => {
        const byChance = (seen.count * this.#seen.get(to)!.count) / this.#paragraphs;
        return count >= FEWEST_MEETINGS && count >= TIMES_CHANCE * byChance ? { from, to, kind: 'co-occurs' } : [];
      }),
    );
  }
}
