/**
 * A table of endings, written as a grammar would. The row `al > aux | ale ales` says that a word in -al has a plural in
 * -aux, and other forms in -ale and -ales. Rows end at a semicolon or with their line, and `-` is no ending at all.
 * A star, as in `*e`, says that the stem changes before that ending.
 */
export class Endings {
  readonly #byEnding = new Map<string, Change[]>();
  readonly #plurals = new Map<string, string>();
  readonly #unchangedStems: (stem: string) => string[];
  #longest = 0;

  /** `unchangedStems` gives what a stem may have been before a starred ending. */
  constructor(table: string, unchangedStems: (stem: string) => string[] = () => []) {
    this.#unchangedStems = unchangedStems;
    for (const row of table.split(/[;\n]/)) {
      const [bases = [], plurals = [], others = []] = row.split(/[>|]/).map(endingsIn);
      for (const base of bases) {
        for (const ending of plurals) this.#add(ending, base, true);
        for (const ending of others) this.#add(ending, base, false);
        if (base && plurals[0] && !this.#plurals.has(base)) this.#plurals.set(base, plurals[0]);
      }
    }
  }

  /** The base words that `word` may be a form of. */
  basesOf(word: string): string[] {
    return this.#undo(word, false).map(({ base }) => base);
  }

  /** Every form that the rows make from a base, whether or not it is a real word. Stem changes are not applied. */
  formsOf(base: string): string[] {
    return [...this.#byEnding].flatMap(([ending, changes]) =>
      changes.flatMap((change) =>
        base.endsWith(change.base) ? base.slice(0, base.length - change.base.length) + ending : [],
      ),
    );
  }

  singularsOf(word: string): string[] {
    return this.#undo(word, true).map(({ base }) => base);
  }

  /** The length of the base ending in the most specific row that turns `base` into `word`, or -1 if no row does. */
  specificityOf(word: string, base: string): number {
    const rows = this.#undo(word, false).filter((found) => found.base === base);
    return Math.max(-1, ...rows.map(({ ending }) => ending.length));
  }

  /** The plural given by the longest ending that has a row. Undefined if none has, as for most foreign words. */
  pluralOf(word: string): string | undefined {
    for (let cut = 1; cut < word.length; cut++) {
      const plural = this.#plurals.get(word.slice(cut));
      if (plural) return word.slice(0, cut) + plural;
    }
    return undefined;
  }

  #add(written: string, base: string, isPlural: boolean): void {
    const ending = written.replace('*', '');
    const changes = this.#byEnding.get(ending) ?? [];
    this.#byEnding.set(ending, [...changes, { base, isPlural, changesStem: ending !== written }]);
    this.#longest = Math.max(this.#longest, ending.length);
  }

  #undo(word: string, onlyPlurals: boolean): { base: string; ending: string }[] {
    const bases: { base: string; ending: string }[] = [];
    for (let cut = Math.max(0, word.length - this.#longest); cut <= word.length; cut++) {
      for (const { base, isPlural, changesStem } of this.#byEnding.get(word.slice(cut)) ?? []) {
        if (onlyPlurals && !isPlural) continue;
        const stem = word.slice(0, cut);
        for (const unchanged of changesStem ? this.#unchangedStems(stem) : [stem])
          bases.push({ base: unchanged + base, ending: base });
      }
    }
    return bases.filter(({ base }) => base.length > 1);
  }
}

interface Change {
  base: string;
  isPlural: boolean;
  changesStem: boolean;
}

function endingsIn(list: string): string[] {
  return (list.match(/\S+/g) ?? []).map((ending) => (ending === '-' ? '' : ending));
}
