import { joinPath } from '../../../text/paths';
import { Expander, NotExpanded } from '../../../text/patterns/expand';
import type { Form } from '../../../text/patterns/form';
import type { WordList } from '../../word-rules';
import type { GraphFile, Neighbours } from '../format';
import { parseData, type Data } from './data';

/** The limit on the steps of all expanded forms, which is about 200,000 plain entries. */
const MOST_WORK = 10_000_000;
const LONGEST_ENTRY = 80;

export interface Line {
  path: string;
  line: number;
}

export interface Pattern {
  source: string;
  ignoreCase: boolean;
}

/** Collects the word lists, faults and unused entries of one source and the files that it refers to. */
export class Reading {
  readonly #lists: WordList[] = [];
  readonly #faults: NonNullable<GraphFile['faults']> = [];
  readonly #unused: NonNullable<GraphFile['unused']> = [];
  readonly #expander = new Expander();

  constructor(
    readonly path: string,
    readonly neighbours: Neighbours,
  ) {}

  add(list: WordList): void {
    if (list.rules.length > 0) this.#lists.push(list);
  }

  /** `cause` completes "The file …". */
  fault({ path, line }: Line, cause: string): void {
    this.#faults.push({ cause, path, line });
  }

  leaveOut({ path, line }: Line, entry: string, reason: string): void {
    this.#unused.push({ entry: shortened(entry), reason, path, line });
  }

  /** The forms of an entry's patterns. If one cannot be expanded, the entry is noted and has none. */
  formsOf(at: Line, entry: string, ...patterns: Pattern[]): Form[] | undefined {
    try {
      return patterns.flatMap((pattern) => this.#expand(pattern));
    } catch (error) {
      if (!(error instanceof NotExpanded)) throw error;
      if (error.isInvalid) this.fault(at, `cannot use “${shortened(entry)}”: ${error.message}`);
      else this.leaveOut(at, entry, error.message);
      return undefined;
    }
  }

  /** The forms of a pattern, or undefined if it cannot be expanded. Nothing is reported. */
  formsIfFinite(pattern: Pattern): Form[] | undefined {
    try {
      return this.#expand(pattern);
    } catch (error) {
      if (error instanceof NotExpanded) return undefined;
      throw error;
    }
  }

  /** The forms of the patterns that a config exempts. Those that cannot be expanded are reported together. */
  allowed(at: Line, setting: string, patterns: Pattern[]): Form[] {
    const expanded = patterns.map((pattern) => this.formsIfFinite(pattern));
    const count = expanded.filter((forms) => !forms).length;
    if (count > 0) this.leaveOut(at, setting, `${count} of its patterns cannot be expanded, and so exempt nothing`);
    return expanded.flatMap((forms) => forms ?? []);
  }

  /** The text of a file that is referred to at `namedAt`. If it cannot be read, a fault is recorded there. */
  textOf(path: string, namedAt: Line): string | undefined {
    try {
      return this.neighbours.text(path);
    } catch (error) {
      this.fault(namedAt, `needs ${path.split('/').slice(-2).join('/')}, which ${(error as Error).message}`);
      return undefined;
    }
  }

  dataOf(path: string, namedAt: Line): Data | undefined {
    const text = this.textOf(path, namedAt);
    try {
      return text === undefined ? undefined : parseData(text, path);
    } catch (error) {
      this.fault({ path, line: 0 }, (error as Error).message);
      return undefined;
    }
  }

  /** The paths of the files in a folder, and in its folders as far as `depth`. */
  filesIn(folder: string, depth = 0): string[] {
    return this.neighbours.entries(folder).flatMap(({ name, isFolder }) => {
      if (!isFolder) return [`${folder}/${name}`];
      return depth > 0 ? this.filesIn(`${folder}/${name}`, depth - 1) : [];
    });
  }

  finish(): GraphFile {
    return { path: this.path, concepts: [], wordLists: this.#lists, faults: this.#faults, unused: this.#unused };
  }

  #expand({ source, ignoreCase }: Pattern): Form[] {
    if (this.#expander.work > MOST_WORK)
      throw new Error('is too large: its patterns expand to more than 10,000,000 characters. Split it, or shorten it');
    return this.#expander.expand(source, ignoreCase);
  }
}

function shortened(entry: string): string {
  return entry.length > LONGEST_ENTRY ? `${entry.slice(0, LONGEST_ENTRY)}…` : entry;
}

/** Resolves a path from a config, which may have been written on any system. */
export function pathIn(folder: string, written: string): string {
  const path = written.replaceAll('\\', '/').replace(/(?<=.)\/$/, '');
  return /^(?:[a-z]:)?\//i.test(path) ? path : joinPath(folder, path);
}

/** Replaces `$1`, `$2` and so on with the text that each group matched. */
export function withGroups(template: string, groups: (string | undefined)[]): string {
  return template.replace(/\$(?:([1-9]\d?)|\{([1-9]\d?)\})/g, (_, bare?: string, braced?: string) => {
    return groups[Number(bare ?? braced)] ?? '';
  });
}
