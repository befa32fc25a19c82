import { either } from '../../text/either';
import { spansOf, type Span } from '../../text/span';
import { keyOf, type WordReader } from './words';

const KEYWORD = /^(?:import|from|using|use|require|package|namespace|#include) /.source;
/** In brackets, it may run over several lines. */
const NAME_LIST = /[^\n{(]*[{(][\w\s,$]*[})]/.source;
/** A statement that says where code comes from. */
const IMPORT = new RegExp(`${KEYWORD}(?:${NAME_LIST})?.*`, 'gm');
const OWN_CODE = either([
  /^(?:package|namespace)/,
  // A relative path, or a bundler's alias such as `@/` or `$lib`.
  /["' ](?:\.|[@~]\/|[$#]\w)/,
  /\b(?:crate|super|self)::/,
]);
const NAME = /[\p{L}_][\p{L}\p{M}\d_]*/gu;

/** Knows which names a project takes from other people's libraries. */
export class Imports {
  /** Each `folder/name` of the project's paths. An import that holds such a pair is of the project's own code. */
  readonly #pathPairs: Set<string>;
  readonly #outsideLessInside = new Map<string, number>();

  constructor(
    paths: string[],
    private readonly reader: WordReader,
  ) {
    this.#pathPairs = new Set(paths.flatMap((path) => pairsOf(path.match(NAME) ?? [])));
  }

  /** Counts the imported names. Returns the statements, so that their words are not counted as the file's vocabulary. */
  readIn(code: string): Span[] {
    const statements = spansOf(code, 0, IMPORT);
    for (const { start, end } of statements) {
      const statement = code.slice(start, end);
      const names = statement.match(NAME) ?? [];
      const isOwn = OWN_CODE.test(statement) || pairsOf(names).some((pair) => this.#pathPairs.has(pair));
      for (const key of names.map((name) => keyOf(this.reader.wordsOf(name))))
        this.#outsideLessInside.set(key, (this.#outsideLessInside.get(key) ?? 0) + (isOwn ? -1 : 1));
    }
    return statements;
  }

  /** How much more often the name is imported from outside the project than from inside. */
  borrowingsOf(key: string): number {
    return Math.max(0, this.#outsideLessInside.get(key) ?? 0);
  }
}

function pairsOf(names: string[]): string[] {
  return names.slice(1).map((name, at) => `${names[at]}/${name}`.toLowerCase());
}
