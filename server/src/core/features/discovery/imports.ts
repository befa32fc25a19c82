import { spansOf, type Span } from '../../text/span';
import { keyOf, type WordReader } from './words';

/** A statement that says where code is from, with its list of names. */
const IMPORT = /^(?:import|from|using|use|require|package|namespace|#include) (?:[^\n{(]*[{(][\w\s,$]*[})])?.*/gm;
const FROM_HERE = /^(?:package|namespace)|["' ](?:\.|[@~]\/|[$#]\w)|\b(?:crate|super|self)::/;
const NAME = /[\p{L}_][\p{L}\p{M}\d_]*/gu;

/** Knows which names a project takes from other people's libraries. */
export class Imports {
  /** Each folder with what is in it. An import that spells such a pair is of the project's own code. */
  readonly #steps: Set<string>;
  readonly #lead = new Map<string, number>();

  constructor(
    paths: string[],
    private readonly reader: WordReader,
  ) {
    this.#steps = new Set(paths.flatMap((path) => stepsOf(path.match(NAME) ?? [])));
  }

  /** Returns the statements, which show nothing of what their file is about. */
  readIn(code: string): Span[] {
    const statements = spansOf(code, 0, IMPORT);
    for (const { start, end } of statements) {
      const statement = code.slice(start, end);
      const names = statement.match(NAME) ?? [];
      const isOwn = FROM_HERE.test(statement) || stepsOf(names).some((step) => this.#steps.has(step));
      for (const key of names.map((name) => keyOf(this.reader.wordsOf(name))))
        this.#lead.set(key, (this.#lead.get(key) ?? 0) + (isOwn ? -1 : 1));
    }
    return statements;
  }

  /** How much more often the name is imported from outside the project than from inside. */
  borrowingsOf(key: string): number {
    return Math.max(0, this.#lead.get(key) ?? 0);
  }
}

function stepsOf(names: string[]): string[] {
  return names.slice(1).map((name, at) => `${names[at]}/${name}`.toLowerCase());
}
