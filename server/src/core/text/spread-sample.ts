/**
 * A sample of at most `most` items, spread over as many groups as possible, in the order in which they were offered.
 */
export class SpreadSample<Item> {
  readonly items: Item[] = [];
  /** The group of each item. */
  readonly #groups: unknown[] = [];
  readonly #sizes = new Map<unknown, number>();

  constructor(private readonly most: number) {}

  /**
   * Once the sample is full, an item of a smaller group replaces the last item of the largest. `make` is called only
   * for an item that is kept.
   */
  offer(group: unknown, make: () => Item): void {
    const size = this.#sizes.get(group) ?? 0;
    if (this.items.length >= this.most && !this.#makeRoom(size + 1)) return;
    this.items.push(make());
    this.#groups.push(group);
    this.#sizes.set(group, size + 1);
  }

  /** Drops the last item of the largest group, if that group has more than `size` items. */
  #makeRoom(size: number): boolean {
    if (this.#sizes.size >= this.most) return false;
    const [group, largest] = [...this.#sizes].reduce((one, other) => (other[1] >= one[1] ? other : one));
    if (largest <= size) return false;
    const at = this.#groups.lastIndexOf(group);
    this.items.splice(at, 1);
    this.#groups.splice(at, 1);
    this.#sizes.set(group, largest - 1);
    return true;
  }
}
