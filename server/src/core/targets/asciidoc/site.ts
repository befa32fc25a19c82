/** The pages that a project's AsciiDoc is built into, and the anchors on each. A book is one page. */
import type { Concept, ConceptSource } from '../../glossary/concept';
import { anchorsOf, type Anchor } from '../../glossary/formats/asciidoc/anchors';
import {
  antoraPlaceOf,
  antoraSettings,
  playbookSettings,
  type AntoraPlace,
  type AntoraSettings,
} from '../../glossary/formats/asciidoc/antora';
import { isAsciidoc } from '../../glossary/formats/asciidoc/index';
import { ID_ATTRIBUTES, Preprocessor } from '../../glossary/formats/asciidoc/preprocess';
import { Includes, sourceLines } from '../../glossary/formats/source-lines';
import type { Graph } from '../../glossary/graph';
import { folderOf, isUnderFolder } from '../../text/paths';
import type { LinkContext, LinkOrigin, SiteFiles } from '../target-kind';
import { includersIn, type ProjectFiles } from './includers';
import { skeletonOf } from './skeleton';

export interface Page {
  /** The true paths of the files that it is built from. */
  files: Set<string>;
  anchors: Anchor[];
  /** False if it includes something that cannot be read here. */
  isComplete: boolean;
  /** By id, as the glossary's files give them. */
  concepts: Map<string, Concept>;
  /** The anchor that is sure to lead to an entry, by `Site.placeOf`. */
  ids: Map<string, Anchor>;
}

interface Entry {
  concept: Concept;
  source: ConceptSource;
  /** The glossary file that holds the entry, or that includes the file that does. */
  holder: string;
}

const sites = new WeakMap<SiteFiles, Site>();

export function siteOf({ graph, context }: LinkOrigin): Site | undefined {
  const { files } = context;
  if (files && !sites.has(files)) {
    const holders = graph.whole.paths.filter((path) => isAsciidoc(path) && !graph.whole.file(path)!.origin);
    sites.set(files, new Site(files, context, graph.whole, holders));
  }
  return files && sites.get(files);
}

/** Undefined if no glossary is in AsciiDoc, which spares reading the project's files. */
export function glossarySiteOf(origin: LinkOrigin): Site | undefined {
  const site = siteOf(origin);
  return site?.entries.size ? site : undefined;
}

export class Site implements ProjectFiles {
  readonly root: string;
  /** By `placeOf`. */
  readonly entries = new Map<string, Entry>();
  /** The files that hold entries, and those that include them. */
  readonly glossaryFiles = new Set<string>();
  readonly #truePaths = new Map<string, string>();
  readonly #pages = new Map<string, Page>();
  readonly #roots = new Map<string, string[]>();
  #includers: { all: Map<string, string[]> | undefined } | undefined;

  constructor(
    readonly files: SiteFiles,
    private readonly context: LinkContext,
    graph: Graph,
    holders: string[],
  ) {
    this.root = context.root;
    for (const holder of holders) {
      for (const concept of graph.file(holder)!.concepts) {
        const source = concept.sources[0]!;
        this.entries.set(this.placeOf(source), { concept, source, holder });
        this.glossaryFiles.add(this.truePathOf(holder)).add(this.truePathOf(source.path));
      }
    }
  }

  readonly truePathOf = (path: string): string => {
    const { root, realPath } = this.context;
    if (!realPath || !isUnderFolder(root, path)) return path;
    if (!this.#truePaths.has(root)) this.#truePaths.set(root, realPath(root));
    if (!this.#truePaths.has(path)) {
      const [real, realRoot] = [realPath(path), this.#truePaths.get(root)!];
      this.#truePaths.set(path, isUnderFolder(realRoot, real) ? root + real.slice(realRoot.length) : path);
    }
    return this.#truePaths.get(path)!;
  };

  placeOf({ path, nameRange }: ConceptSource): string {
    return `${nameRange.start.line} ${this.truePathOf(path)}`;
  }

  antoraPlaceOf(path: string): (AntoraPlace & AntoraSettings) | undefined {
    const place = antoraPlaceOf(path);
    const settings = place && this.files.parsed(`${place.component}/antora.yml`, antoraSettings);
    return settings && { ...place, ...settings };
  }

  /**
   * The top-level files whose pages contain this one, or the file itself if nothing includes it. Empty if that is not
   * known.
   */
  rootsOf(written: string): string[] {
    const path = this.truePathOf(written);
    if (this.antoraPlaceOf(path)?.family === 'page') return [path];
    const { all } = (this.#includers ??= { all: includersIn(this, [...this.glossaryFiles]) });
    if (!this.#roots.has(path)) {
      const reached = new Set(all ? [path] : []);
      for (const one of reached) for (const includer of all!.get(one) ?? []) reached.add(includer);
      const roots = [...reached].filter((one) => !all!.has(one) || this.antoraPlaceOf(one)?.family === 'page');
      this.#roots.set(path, roots.sort());
    }
    return this.#roots.get(path)!;
  }

  pageAt(root: string): Page {
    if (!this.#pages.has(root)) this.#pages.set(root, this.#readPage(root));
    return this.#pages.get(root)!;
  }

  #readPage(root: string): Page {
    const page: Page = { files: new Set(), anchors: [], isComplete: false, concepts: new Map(), ids: new Map() };
    const text = (written: string): string => {
      const path = this.truePathOf(written);
      // An entry is known by its line, so the glossary's own files are read whole.
      const read = this.files.parsed(path, this.glossaryFiles.has(path) ? String : skeletonOf);
      if (read === undefined) throw new Error('cannot be read');
      page.files.add(path);
      return read;
    };
    try {
      const includes = new Includes(root, 'glossary', { text });
      const preprocessor = new Preprocessor(includes, ...this.#givenAttributes(root));
      preprocessor.add(sourceLines(text(root), root));
      page.anchors = anchorsOf(preprocessor.lines);
      page.isComplete = includes.faults.length + includes.unused.length === 0;
    } catch {
      // A file is missing, or the page includes too much.
      return page;
    }
    if ([...page.files].some((path) => this.glossaryFiles.has(path))) this.#placeEntries(page);
    return page;
  }

  #placeEntries({ anchors, concepts, ids }: Page): void {
    const first = new Map(anchors.toReversed().map((anchor) => [anchor.id, anchor]));
    const add = (anchor: Anchor, place: string): void => {
      const { id, isInDoubt } = anchor;
      const entry = this.entries.get(place);
      if (entry && !concepts.has(id)) concepts.set(id, entry.concept);
      if (entry && !isInDoubt && (ids.get(place)?.isUnlisted ?? true)) ids.set(place, anchor);
    };
    for (const anchor of anchors)
      if (first.get(anchor.id) === anchor) add(anchor, `${anchor.line.number} ${this.truePathOf(anchor.line.path)}`);
    // An entry's anchor may also stand on another of its lines.
    for (const [place, { source }] of this.entries) {
      const anchor = source.anchor ? first.get(source.anchor) : undefined;
      if (!anchor || this.truePathOf(anchor.line.path) !== this.truePathOf(source.path)) continue;
      if (anchor.line.number >= source.nameRange.start.line && anchor.line.number < source.endLine) add(anchor, place);
    }
  }

  /**
   * The attributes that Antora gives a page, and the names of those that are unknown. Its playbook decides the form of
   * ids, and may be in another repository.
   */
  #givenAttributes(root: string): [AntoraSettings['attributes'], string[]] {
    const place = this.antoraPlaceOf(root);
    if (!place) return [[], []];
    const playbooks: AntoraSettings['attributes'][] = [];
    for (let folder = place.component; folder.length >= this.root.length; folder = folderOf(folder)) {
      for (const { name } of this.files.entries(folder).filter(({ name }) => /\.ya?ml$/.test(name))) {
        const { attributes } = this.files.parsed(`${folder}/${name}`, playbookSettings) ?? {};
        if (attributes) playbooks.push(attributes.filter(([key]) => ID_ATTRIBUTES.includes(key)).sort());
      }
      if (folder === folderOf(folder)) break;
    }
    const agree = new Set(playbooks.map((attributes) => JSON.stringify(attributes))).size === 1;
    return agree ? [[...place.attributes, ...playbooks[0]!], []] : [place.attributes, ['idprefix', 'idseparator']];
  }
}
