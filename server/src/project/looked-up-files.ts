import { isDeepStrictEqual } from 'node:util';
import { unlessUnreadable } from '../core/glossary/formats/unreadable';
import type { SiteFiles } from '../core/targets/target-kind';
import type { Files } from '../host/files';
import type { Watching } from '../host/watcher';
import type { Confinement } from './confinement';
import { NotedNeighbours } from './glossary/neighbours';

interface Answer {
  ask: (neighbours: NotedNeighbours) => unknown;
  value: unknown;
  neighbours: NotedNeighbours;
  /** The file whose change should cause a reload. */
  watched?: string;
}

/** The files besides the glossary that a view has read to check links. Each is read when it is first asked for. */
export class LookedUpFiles implements SiteFiles {
  readonly #answers = new Map<unknown, Map<string, Answer>>();

  constructor(
    private readonly files: Files,
    private readonly confinement: Confinement,
    private readonly watcher?: Watching,
  ) {}

  parsed<T>(path: string, parse: (text: string) => T): T | undefined {
    const isKnown = this.#answers.get(parse)?.has(path);
    const answer = this.#answer(parse, path, (neighbours) => {
      const text = unlessUnreadable(() => neighbours.text(path));
      return text === undefined ? undefined : parse(text);
    });
    // A page that gave no value is not watched, or each edit of it would cause a reload.
    if (!isKnown && (answer.value !== undefined || !this.files.info(path)))
      this.watcher?.watchPath((answer.watched = path));
    return answer.value as T | undefined;
  }

  entries(folder: string): ReturnType<SiteFiles['entries']> {
    return this.#answer('entries', folder, ({ entries }) => entries(folder)).value as ReturnType<SiteFiles['entries']>;
  }

  /**
   * Whether every answer is still the same. It also watches the files again, as a reload starts with nothing watched.
   */
  stillHold(): boolean {
    return [...this.#answers.values()]
      .flatMap((byPath) => [...byPath.values()])
      .every((answer) => {
        if (answer.watched) this.watcher?.watchPath(answer.watched);
        if (answer.neighbours.areUnchanged(this.confinement)) return true;
        answer.neighbours = new NotedNeighbours(this.files, this.confinement);
        return isDeepStrictEqual(answer.ask(answer.neighbours), answer.value);
      });
  }

  #answer(question: unknown, path: string, ask: Answer['ask']): Answer {
    if (!this.#answers.has(question)) this.#answers.set(question, new Map());
    const byPath = this.#answers.get(question)!;
    if (!byPath.has(path)) {
      const neighbours = new NotedNeighbours(this.files, this.confinement);
      byPath.set(path, { ask, value: ask(neighbours), neighbours });
    }
    return byPath.get(path)!;
  }
}
