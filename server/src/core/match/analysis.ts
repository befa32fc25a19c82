import { parseStructure, skimStructure, type DocumentFormat } from '../documents/formats/format';
import type { Link, Structure } from '../documents/structure';
import type { Concept } from '../glossary/concept';
import type { GlossaryAuthoring, GraphFileDetail } from '../glossary/formats/format';
import type { Graph } from '../glossary/graph';
import type { Language } from '../language/language';
import { macroLinksIn } from '../targets/macro';
import type { ConceptLink } from '../targets/target-kind';
import { LineIndex } from '../text/lines';
import { pathFrom } from '../text/paths';
import { blanked, firstIndex, overlapping, type Span } from '../text/span';
import { conceptLinksAmong, ResolvedTargets } from './concept-links';
import type { DocumentContext } from './context';
import { placesOfTerms, type Sought } from './term-places';
import { KeptResults } from './kept-results';
import { findListedWords, type ListedWords, type ListInForce } from './listed-words';
import { findMentions, type Mention } from './mentions';
import { readOnlyEntriesIn } from './read-only-entries';

export interface SourceDocument {
  text: string;
  /** Undefined for an untitled document. */
  path?: string;
  /** Undefined for a document that holds no prose. */
  format: DocumentFormat | undefined;
  /** Leaves the names in code alone, for a caller that wants only prose. */
  commentsOnly?: boolean;
  /** For a caller that wants only these terms: code is then parsed only as far as the last of them. */
  sought?: Sought;
  /** For a caller that only counts: code is read to its end with no grammar, and its names give no mentions. */
  skims?: boolean;
}

export interface OpenGraphFile extends GraphFileDetail {
  authoring: GlossaryAuthoring;
}

/** One version of a document, read against one graph. Each part is worked out once, when a feature first asks. */
export class Analysis {
  readonly text: string;
  readonly path: string | undefined;
  readonly format: DocumentFormat | undefined;
  readonly #commentsOnly: boolean;
  readonly #sought: Sought | undefined;
  readonly #skims: boolean;
  readonly #kept: KeptResults;
  #earlierStructure: Structure | undefined;
  #earlierTargets: ResolvedTargets | undefined;
  #targets: ResolvedTargets | undefined;
  #structure: Structure | undefined;
  #prose: string | undefined;
  #isPartial: boolean | undefined;
  #lines: LineIndex | undefined;
  #links: Link[] | undefined;
  #conceptLinks: ConceptLink[] | undefined;
  #mentions: Mention[] | undefined;
  #wordLists: ListInForce[] | undefined;
  #listedWords: ListedWords[] | undefined;
  #graphFile: OpenGraphFile | undefined;

  constructor(
    document: SourceDocument,
    readonly graph: Graph,
    readonly context: DocumentContext,
    previous?: Analysis,
  ) {
    this.text = document.text;
    this.path = document.path;
    this.format = document.format;
    this.#commentsOnly = document.commentsOnly ?? false;
    this.#sought = document.sought;
    this.#skims = document.skims ?? false;
    // Keep only the reusable parts of the previous analysis, so that the versions of a document do not form a chain in
    // memory.
    const earlier = previous?.format === this.format ? previous : undefined;
    this.#earlierStructure = earlier && (earlier.#structure ?? earlier.#earlierStructure);
    const alike =
      earlier?.graph === graph && earlier.context === context && earlier.path === this.path ? earlier : undefined;
    this.#kept = alike && alike.#kept.isEdited ? alike.#kept : new KeptResults(previous !== undefined);
    this.#earlierTargets = alike && (alike.#targets ?? alike.#earlierTargets);
  }

  /**
   * The same parse, read against another graph. `only` replaces parts of the structure. With `sought`, that graph must
   * have no term that this one lacks.
   */
  against(graph: Graph, only?: Partial<Structure>): Analysis {
    const other = new Analysis({ text: this.text, path: this.path, format: this.format }, graph, this.context);
    other.#structure = { ...this.structure, ...only };
    other.#prose = this.prose;
    other.#lines = this.#lines;
    return other;
  }

  /**
   * The same document as `check` reads it: code is parsed with its grammar, but only as far as the last avoided term.
   */
  asChecked(): Analysis {
    const { text, path, format } = this;
    return this.isCode ? new Analysis({ text, path, format, sought: 'avoided' }, this.graph, this.context) : this;
  }

  get language(): Language {
    return this.graph.language;
  }

  get structure(): Structure {
    if (this.#skims) return (this.#structure ??= skimStructure(this.text, this.format));
    if (!this.#structure) {
      const sought = this.wordLists.length > 0 ? undefined : this.#sought;
      const needed = sought && placesOfTerms(this, sought, !this.#commentsOnly);
      this.#structure = parseStructure(this.text, this.format, this.#earlierStructure, needed);
      if (this.#commentsOnly) this.#structure.code = [];
      this.#earlierStructure = undefined;
    }
    return this.#structure;
  }

  /** The text as its sentences read, with spaces for the marks between their lines. Its offsets are the text's. */
  get prose(): string {
    return (this.#prose ??= blanked(this.text, { start: 0, end: this.text.length }, this.structure.margins, ' '));
  }

  get lines(): LineIndex {
    return (this.#lines ??= new LineIndex(this.text));
  }

  /** The format's own links and the site's macros, in order of position. */
  get links(): Link[] {
    if (this.#links) return this.#links;
    const { links, possibleLinks = [] } = this.structure;
    const macros = this.format?.markup ? macroLinksIn(this.text, this.structure, this.graph) : [];
    const others = macros.length > 0 ? links.filter((link) => overlapping(macros, link).length === 0) : links;
    const more = [...macros, ...possibleLinks];
    return (this.#links = more.length > 0 ? [...others, ...more].sort((a, b) => a.start - b.start) : links);
  }

  get conceptLinks(): ConceptLink[] {
    if (!this.#conceptLinks) {
      this.#targets = new ResolvedTargets(this.isPartial, this.#earlierTargets);
      this.#conceptLinks = conceptLinksAmong(this.links, this.text, this, this.#targets);
      this.#earlierTargets = undefined;
    }
    return this.#conceptLinks;
  }

  /** In order of position. */
  get mentions(): Mention[] {
    if (this.graph.concepts.length === 0) return (this.#mentions ??= []);
    return (this.#mentions ??= findMentions(
      this.#skims && this.isCode ? this.against(this.graph, { code: [] }) : this,
      this.#kept,
    ));
  }

  /** Whether it is shown at other addresses than its own, where a relative link would break. */
  get isPartial(): boolean {
    const { format, path, context } = this;
    return (this.#isPartial ??= !!path && !!format?.isPartial?.(pathFrom(context.root, path), this.structure));
  }

  get isCode(): boolean {
    return this.format?.code !== undefined;
  }

  /**
   * The word lists that apply to this document. One with no path counts as a page at the root, and a word list's own
   * file is not checked.
   */
  get wordLists(): ListInForce[] {
    const { root } = this.context;
    const document = { path: this.path ?? `${root}/untitled.md`, root, isCode: this.isCode };
    return (this.#wordLists ??= this.graph.wordLists.flatMap((list) => {
      const setting = this.graph.isWordListFile(document.path) ? undefined : list.holdsFor(document);
      return setting ? { list, level: setting.level } : [];
    }));
  }

  /** What the word lists object to, in order of position. */
  get listedWords(): ListedWords[] {
    return (this.#listedWords ??= this.wordLists.length === 0 ? [] : findListedWords(this, this.#kept));
  }

  /** The document as a file of the graph, if it is one that can be edited. */
  get graphFile(): OpenGraphFile | undefined {
    if (this.#graphFile || !this.format?.markup || this.path === undefined) return this.#graphFile;
    const authoring = this.graph.file(this.path)?.format?.authoring;
    return (this.#graphFile = authoring && { ...authoring.readDetail(this.text, this.path), authoring });
  }

  /** The concept whose own definition holds this offset. */
  definedAt(offset: number): Concept | undefined {
    const concepts = this.graphFile?.concepts ?? readOnlyEntriesIn(this.path, this.graph);
    if (concepts.length === 0) return undefined;
    const { line } = this.lines.positionAt(offset);
    const own = concepts[firstIndex(concepts.length, (index) => concepts[index]!.sources[0]!.endLine > line)];
    const [first] = concepts;
    if (first?.sources[0]!.layout === 'file') return this.graph.named(first.name);
    return own && own.sources[0]!.nameRange.start.line <= line ? this.graph.named(own.name) : undefined;
  }

  slice({ start, end }: Span): string {
    return this.text.slice(start, end);
  }
}
