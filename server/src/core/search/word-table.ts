/** The words of all languages, by number. It only grows: a word here may be in no file any more. */
export class WordTable {
  /** In lower case and without marks. */
  readonly plain: string[] = [];
  readonly #spellings = new Map<number, string>();

  add(spelling: string, plain: string): number {
    const id = this.plain.push(plain) - 1;
    if (spelling !== plain) this.#spellings.set(id, spelling);
    return id;
  }

  /** In lower case, with its marks. */
  spellingOf(id: number): string {
    return this.#spellings.get(id) ?? this.plain[id]!;
  }

  containing(part: string): number[] {
    const ids: number[] = [];
    this.plain.forEach((word, id) => word.includes(part) && ids.push(id));
    return ids;
  }
}
