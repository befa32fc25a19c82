/** The addresses that a rename or a move takes out of use, as far as they can be told from their look alone. */
import { isIndexPage } from '../../glossary/formats/finding';
import { isAsciidoc } from '../../glossary/formats/asciidoc/index';
import type { Graph } from '../../glossary/graph';
import { isSameAnchor } from '../../targets/places';
import { decodeUrl } from '../../text/escapes';
import { baseName, extensionOf, folderOf, pathFrom, stemOf } from '../../text/paths';
import { newPath, type Relocation } from './relocation';

interface Page {
  ending: string;
  /** The steps of its path from the project's root, as a site would serve it. */
  before: string[];
  after: string[];
  lostAnchors: string[];
}

const known = new WeakMap<Relocation['moves'], StaleAddresses>();

export function staleAddressesOf(graph: Graph, relocation: Relocation, root: string): StaleAddresses {
  if (!known.has(relocation.moves)) known.set(relocation.moves, new StaleAddresses(graph.whole, relocation, root));
  return known.get(relocation.moves)!;
}

export class StaleAddresses {
  /** The names of moved files and folders that a search for paths must not cut in two. */
  readonly spacedNames: string[];
  /** Words in lower case. A document that has none of them cannot link to anything that changes. */
  readonly #clues: string[];
  readonly #paths = new Set<string>();
  readonly #pages = new Map<string, Page[]>();

  constructor(graph: Graph, relocation: Relocation, root: string) {
    const renamed = [...relocation.names.keys()];
    const names = renamed.flatMap(({ name, id }) => [name, id]);
    for (const [from] of relocation.moves) names.push(stemOf(from) || baseName(from), stepsOf(from).at(-1) ?? '');
    for (const path of graph.paths) {
      const lostAnchors = (relocation.anchors ?? []).flatMap(({ path: page, from, to }) =>
        page === path && from !== to ? from : [],
      );
      const moved = newPath(path, relocation);
      if (moved === path && !renamed.some(({ sources }) => sources.some((source) => source.path === path))) continue;
      const [before, after] = [stepsOf(pathFrom(root, path)), stepsOf(pathFrom(newPath(root, relocation), moved))];
      const key = keyOf(before.at(-1) ?? '');
      this.#pages.set(key, [
        ...(this.#pages.get(key) ?? []),
        { ending: extensionOf(path), before, after, lostAnchors },
      ]);
      this.#paths.add(path);
      for (let folder = folderOf(path); newPath(folder, relocation) !== folder; folder = folderOf(folder))
        this.#paths.add(folder);
      // AsciiDoc can name a file without the folders above it.
      if (isAsciidoc(path)) names.push(stemOf(path));
      names.push(...lostAnchors);
    }
    this.#clues = [...new Set(names.flatMap(cluesOf))];
    const steps = [...this.#paths].flatMap((path) => pathFrom(root, path).split('/'));
    this.spacedNames = [...new Set(steps)].filter((step) => step.includes(' '));
  }

  /** A quick test, which spares parsing most documents. */
  mayBeIn(text: string): boolean {
    const lower = text.toLowerCase();
    return this.#clues.some((clue) => lower.includes(clue));
  }

  /** Whether it is a file of the glossary that changes, or a folder that moves with one. */
  holds(path: string): boolean {
    return this.#paths.has(path.replace(/\/$/, ''));
  }

  /** Whether an address that we cannot resolve, such as one for a site's router, looks like that of a changed page. */
  mayInclude(address: string): boolean {
    const [, written = '', anchor] = /^([^?#]*)[^#]*(?:#(.*))?/s.exec(decodeUrl(address))!;
    const ending = extensionOf(written).toLowerCase();
    const steps = stepsOf(written.replace(/^.*\$/, '')).filter((step) => !/^\.+$/.test(step));
    const isUrl = written.includes('//');
    // A bare word, or the name of a module, says too little.
    if (!ending && anchor === undefined && steps.length < 2 && !written.startsWith('/')) return false;
    return (this.#pages.get(keyOf(steps.at(-1) ?? '')) ?? []).some(({ before, after, lostAnchors, ...page }) => {
      const isItsEnding = ending === page.ending.toLowerCase();
      if (!isItsEnding && (!['', '.html'].includes(ending) || (isUrl && before.length < 2))) return false;
      const count = Math.min(steps.length, before.length);
      const endOf = (all: string[]): string => all.slice(-count).join('/');
      const isSame = before.slice(-count).every((step, index) => keyOf(step) === keyOf(steps.at(index - count)!));
      return isSame && (endOf(before) !== endOf(after) || lostAnchors.some((lost) => isSameAnchor(lost, anchor)));
    });
  }
}

/** The names in a path, without the file's ending and without a final "index". */
function stepsOf(path: string): string[] {
  const page = isIndexPage(path) ? folderOf(path) : path.slice(0, path.length - extensionOf(path).length);
  return page.split('/').filter(Boolean);
}

/** A site may serve `60-Glossary` as `glossary`. */
function keyOf(step: string): string {
  return step.toLowerCase().replace(/^\d+[-_.]/, '');
}

/** The longest word of a name, which appears however the name is written: with hyphens, spaces or escapes. */
function cluesOf(name: string): string[] {
  const [word = ''] = (name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).sort((a, b) => b.length - a.length);
  return [word.normalize(), word.normalize('NFD'), word.replace(/[^ -~].*/, '') || '%'];
}
