/** A few items of many, from as many groups as there is room for, in the order in which they came. */
export class SpreadSample<Item> {
  readonly items: Item[] = [];
  /** The group of each item. */
  readonly #groups: unknown[] = [];
  readonly #sizes = new Map<unknown, number>();

  constructor(private readonly most: number) {}

  /** Once it is full, a smaller group takes the place of the last item of the largest. An item is made only if it is kept. */
  offer(group: unknown, make: () => Item): void {
    const size = this.#sizes.get(group) ?? 0;
    if (this.items.length >= this.most && !this.#makeRoom(size + 1)) return;
    this.items.push(make());
    this.#groups.push(group);
    this.#sizes.set(group, size + 1);
  }

  /** At the cost of a group with more items than `size`. */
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
