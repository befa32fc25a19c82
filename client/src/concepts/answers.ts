import { isDeepStrictEqual } from 'node:util';

interface Asked {
  ask: () => Promise<unknown>;
  answer: Promise<unknown>;
}

/** What the server said for the tree's expanded rows, so that the tree is redrawn only when it would look different. */
export class Answers {
  #drawn = new Map<string, Asked>();
  /**
   * The answers from the previous drawing. A row that is still expanded reuses its answer, and the rest are dropped.
   */
  #spare = new Map<string, Asked>();

  get<T>(key: string, ask: () => Promise<T>): Promise<T> {
    const asked = this.#drawn.get(key) ?? this.#spare.get(key) ?? { ask, answer: ask() };
    this.#drawn.set(key, asked);
    return asked.answer as Promise<T>;
  }

  /** Repeats every request to see if an answer differs. They are sent together, so the server reads the files once. */
  async haveChanged(): Promise<boolean> {
    this.#spare.clear();
    const changes = [...this.#drawn.values()].map(async (asked) => {
      const [before, now] = await Promise.allSettled([asked.answer, (asked.answer = asked.ask())]);
      return !isDeepStrictEqual(before, now);
    });
    return (await Promise.all(changes)).includes(true);
  }

  startDrawing(): void {
    [this.#spare, this.#drawn] = [this.#drawn, new Map<string, Asked>()];
  }
}
