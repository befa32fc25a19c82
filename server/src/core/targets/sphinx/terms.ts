/** The terms that Sphinx knows in each project. */
import { termsDeclaredIn } from '../../glossary/formats/sphinx/declared';
import type { Concept } from '../../glossary/concept';
import type { Graph } from '../../glossary/graph';
import type { LinkContext, LinkOrigin } from '../target-kind';
import { inclusionsUnder, sourcesUnder } from './pages';
import { isExcluded, liesIn, siteOfGlossary, type SphinxSite } from './site';

export interface SiteTerm {
  /** As its glossary writes it, less the markup. */
  text: string;
  concept: Concept;
}

/** The terms of one Sphinx project's glossaries that Lens has loaded. */
export class SiteTerms {
  readonly all: SiteTerm[] = [];
  readonly #exact = new Map<string, SiteTerm>();
  readonly #inLowerCase = new Map<string, SiteTerm>();
  readonly #byConcept = new Map<Concept, SiteTerm[]>();
  #elsewhere: Set<string> | undefined;

  constructor(
    readonly site: SphinxSite,
    private readonly context: LinkContext,
  ) {}

  add(term: SiteTerm): void {
    this.all.push(term);
    this.#exact.set(term.text.normalize(), term);
    this.#inLowerCase.set(keyOf(term.text), term);
    this.#byConcept.set(term.concept, [...this.of(term.concept), term]);
  }

  /** As Sphinx does, it ignores letter case only if no term matches exactly. */
  named(target: string): SiteTerm | undefined {
    return this.#exact.get(target.replace(/\s+/g, ' ').normalize()) ?? this.#inLowerCase.get(keyOf(target));
  }

  of(concept: Concept): SiteTerm[] {
    return this.#byConcept.get(concept) ?? [];
  }

  /**
   * Whether any page of the project has the term in a glossary. It reads every page, so callers try cheaper checks
   * first.
   */
  isDeclared(target: string): boolean {
    const { files } = this.context;
    const declared = (path: string): string[] => files?.parsed(path, termsDeclaredIn) ?? [];
    this.#elsewhere ??= new Set(sourcesUnder(this.site.folder, this.context).flatMap(declared).map(keyOf));
    return this.#elsewhere.has(keyOf(target));
  }
}

const known = new WeakMap<LinkContext, WeakMap<Graph, SiteTerms[]>>();

export function termsOfAllSites({ graph, context }: LinkOrigin): SiteTerms[] {
  if (!known.has(context)) known.set(context, new WeakMap());
  let sites = known.get(context)!.get(graph);
  if (!sites) known.get(context)!.set(graph, (sites = collect(graph, context)));
  return sites;
}

/** The terms of the project that the document lies in, or that includes it. */
export function termsAround(origin: LinkOrigin): SiteTerms | undefined {
  const { path, context } = origin;
  if (path === undefined) return undefined;
  const sites = termsOfAllSites(origin);
  return (
    sites.find(({ site }) => liesIn(site, path, context)) ??
    sites.find(({ site }) => inclusionsUnder(site.folder, context).included.has(path))
  );
}

function collect(graph: Graph, context: LinkContext): SiteTerms[] {
  const byFolder = new Map<string, SiteTerms>();
  for (const path of graph.paths) {
    const entries = graph.file(path)!.concepts.filter(({ sources }) => sources[0]?.sphinxTerms);
    const site = entries.length > 0 ? siteOfGlossary(path, context) : undefined;
    if (!site || isExcluded(site, path)) continue;
    if (!byFolder.has(site.folder)) byFolder.set(site.folder, new SiteTerms(site, context));
    for (const entry of entries)
      for (const text of entry.sources[0]!.sphinxTerms!)
        byFolder.get(site.folder)!.add({ text, concept: graph.counterpart(entry)! });
  }
  // If one project lies inside another, a document belongs to the inner one.
  return [...byFolder.values()].sort((a, b) => b.site.folder.length - a.site.folder.length);
}

function keyOf(term: string): string {
  return term.replace(/\s+/g, ' ').normalize().toLowerCase();
}
