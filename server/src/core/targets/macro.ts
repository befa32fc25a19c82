/** A site's own macro for a term, such as a shortcode or a component, which a source's `link` template describes. */
import type { Link, Structure } from '../documents/structure';
import type { Concept } from '../glossary/concept';
import { PAGE_ENDINGS } from '../glossary/formats/index';
import type { Graph } from '../glossary/graph';
import { addressOfTemplate } from '../glossary/link-template';
import { termKey } from '../text/fold';
import { groupedBy } from '../text/groups';
import { joinPath } from '../text/paths';
import { contains, overlapping, type Span } from '../text/span';
import { MacroReader } from './macro-reader';
import { isSameAnchor } from './places';
import type { LinkOrigin, TargetKind } from './target-kind';

interface Macros {
  readers: MacroReader[];
  byId: Map<string, Concept[]>;
}

const known = new WeakMap<Graph, Macros>();

export const MACRO: TargetKind = {
  conceptsAt(id, { graph }) {
    const found = [graph, graph.whole].map((one) => macrosOf(one).byId.get(idKey(id))).find(Boolean);
    const named = graph.named(id);
    return found?.slice(0, 1) ?? (named && hasMacro(named) ? [named] : []);
  },
  targetOf: (concept) => (hasMacro(concept) ? concept.template!.id : undefined),
  missingAt: (id, origin) => (/^[\p{L}\d][\p{L}\d ._-]*$/u.test(id) && !isOnSite(id, origin) ? id : undefined),
};

/** The uses of the glossary's macros, in order. One in code or in a comment is only an example, and is skipped. */
export function macroLinksIn(
  text: string,
  { codeBlocks, codeSpans, comments }: Pick<Structure, 'codeBlocks' | 'codeSpans' | 'comments'>,
  graph: Graph,
): Link[] {
  const isExample = (use: Span): boolean =>
    [codeBlocks, codeSpans, comments].some((spans) => overlapping(spans, use).some((span) => contains(span, use)));
  return macrosOf(graph)
    .readers.flatMap((reader) => reader.usesIn(text))
    .filter((use) => !isExample(use))
    .map(({ label, id, ...span }): Link => ({
      ...span,
      form: 'inline',
      targetKind: 'macro',
      label: label ?? id!,
      target: id ?? label!,
    }))
    .sort((a, b) => a.start - b.start);
}

/** The half-typed id that the line ends in, if it ends inside a macro. */
export function typedMacroId(before: string, graph: Graph): string | undefined {
  return macrosOf(graph)
    .readers.map((reader) => reader.typedIdAt(before))
    .find((typed) => typed !== undefined);
}

function hasMacro({ template }: Concept): boolean {
  return template !== undefined && addressOfTemplate(template.text) === undefined;
}

/**
 * Whether the site has a page or an anchor with this id. A draft, or a heading that is no term, has one without being a
 * concept.
 */
function isOnSite(id: string, { graph, context }: LinkOrigin): boolean {
  const concepts = [...macrosOf(graph.whole).byId.values()].flat();
  const folders = new Set(concepts.map(({ template }) => template!.folder));
  return [...folders].some(
    (folder) =>
      graph.whole.file(folder)?.anchors?.some((anchor) => isSameAnchor(anchor, id)) ??
      ['', ...PAGE_ENDINGS].some((ending) => context.fileExists(joinPath(folder, id + ending))),
  );
}

/** MDN's macro takes "Base 64" for the page `base_64`. */
function idKey(id: string): string {
  return termKey(id.trim().replace(/#.*|\/$/g, ''));
}

function macrosOf(graph: Graph): Macros {
  let macros = known.get(graph);
  if (!macros) {
    const concepts = graph.concepts.filter(hasMacro);
    const templates = new Set(concepts.map(({ template }) => template!.text));
    const byId = groupedBy(concepts, ({ template }) => idKey(template!.id));
    // A page may name itself by an id that is not its file's.
    for (const concept of concepts) if (!byId.has(idKey(concept.id))) byId.set(idKey(concept.id), [concept]);
    known.set(graph, (macros = { readers: Array.from(templates, (template) => new MacroReader(template)), byId }));
  }
  return macros;
}
