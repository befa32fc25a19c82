/** Renaming a concept and moving its file are one change, seen from two ends: this works out its edits. */
import { slug } from 'github-slugger';
import type { Link } from '../../documents/structure';
import type { Concept } from '../../glossary/concept';
import { localIdOf } from '../../glossary/concept-table';
import { quotedIfNeeded } from '../../glossary/directives';
import { pageEndingOf } from '../../glossary/formats/index';
import type { Graph } from '../../glossary/graph';
import { siteIdOf } from '../../glossary/link-template';
import { localUrlOf } from '../../glossary/local-url';
import type { Analysis } from '../../match/analysis';
import type { Mention } from '../../match/mentions';
import { isTextOfOwnLink } from '../../match/usages';
import { conceptUrl, relativeUrl } from '../../targets/destination';
import { targetKindOf } from '../../targets/index';
import { baseUrlOf, graphFileAt, isSameAnchor, placeOf } from '../../targets/places';
import { conceptsAtSiteAddress } from '../../targets/site-addresses';
import { encodePath } from '../../text/escapes';
import { hasCapital, termKey } from '../../text/fold';
import { extensionOf, folderOf, joinPath, stemOf } from '../../text/paths';
import { overlaps, type Edit } from '../../text/span';
import { nameFor, stemFor } from './names';

export interface Relocation {
  /** Old and new paths, of files and of folders. */
  moves: [from: string, to: string][];
  names: Map<Concept, string>;
}

export function planRename(concept: Concept, name: string): Relocation {
  const moves = new Map<string, string>();
  for (const { path, layout } of concept.sources) {
    const to = joinPath(folderOf(path), stemFor(name, stemOf(path), concept.name) + extensionOf(path));
    if (layout === 'file' && concept.stems.length > 0 && !moves.has(to)) moves.set(to, path);
  }
  return {
    moves: [...moves].flatMap(([to, from]) => (to === from ? [] : [[from, to]])),
    names: new Map([[concept, name]]),
  };
}

/** A concept whose name was its file's stem follows the new stem. Undefined if no file of the graph moves. */
export function planMove(graph: Graph, moves: Relocation['moves']): Relocation | undefined {
  const relocation: Relocation = { moves, names: new Map() };
  const moved = graph.concepts.flatMap((concept) =>
    concept.sources.filter(({ path }) => newPath(path, relocation) !== path).map((source) => ({ concept, source })),
  );
  for (const { concept, source } of moved) {
    const [before, after] = [stemOf(source.path), stemOf(newPath(source.path, relocation))];
    const follows =
      source.layout === 'file' && concept.sources.length === 1 && termKey(before) === termKey(concept.name);
    const hasHeading = source.nameRange.end.character > 0;
    if (follows && termKey(after) !== termKey(before) && !isTaken(after, concept, graph))
      relocation.names.set(concept, hasHeading ? nameFor(after, concept.name) : after);
  }
  return moved.length > 0 ? relocation : undefined;
}

/** The same change, in the concepts that one place's documents are read with. */
export function relocationIn(graph: Graph, { moves, names }: Relocation): Relocation {
  return {
    moves,
    names: new Map(Array.from(names, ([concept, name]) => [graph.counterpart(concept) ?? concept, name])),
  };
}

/** Whether a document outside the graph has the concept's name as plain words. */
export function mentionsByName(analysis: Analysis, concept: Concept): boolean {
  const isName = ({ clear, terms }: Mention): boolean =>
    clear && terms.some((term) => term.concept === concept && term.kind === 'name');
  return (
    !analysis.graphFile && analysis.mentions.some((mention) => isName(mention) && !isTextOfOwnLink(mention, analysis))
  );
}

/** What must change in one page: headings, links and `related::` names. */
export function relocationEdits(analysis: Analysis, relocation: Relocation): Edit[] {
  const images = analysis.structure.images.map((target) => ({ form: 'inline' as const, target }));
  const links = [...analysis.links, ...images].flatMap((link) => {
    const text = link.form === 'reference' ? undefined : newTarget(link, analysis, relocation);
    return text === undefined || text === analysis.slice(link.target) ? [] : [{ ...link.target, text }];
  });
  const others = definitionEdits(analysis, relocation);
  return fittedEdits(links, analysis).concat(
    others.filter((edit) => !analysis.links.some((link) => overlaps(link, edit))),
  );
}

/** A link that has no room to grow stays as it is. */
function fittedEdits(edits: Edit[], { format, text, structure }: Analysis): Edit[] {
  const fit = format?.markup?.fit;
  const kept: Edit[] = [];
  if (!fit) return edits;
  for (const edit of edits) {
    const more = fit([edit], text, structure)?.edits ?? [];
    if (!more.some((one) => kept.length > 0 && overlaps(kept.at(-1)!, one))) kept.push(...more);
  }
  return kept;
}

function isTaken(name: string, { holdsIn }: Concept, graph: Graph): boolean {
  return graph.meanings(name).some((other) => !other.holdsIn || other.holdsIn.name === holdsIn?.name);
}

function definitionEdits(analysis: Analysis, relocation: Relocation): Edit[] {
  const { graph, graphFile } = analysis;
  const edits: Edit[] = [];
  graphFile?.entries.forEach(({ title, givenName, directives }, index) => {
    const { name: oldName } = graphFile.concepts[index]!;
    const name = relocation.names.get(graph.named(oldName)!);
    if (name !== undefined && title.text !== '') {
      // Bold, an abbreviation or an anchor around the name stays.
      const at = title.text.indexOf(oldName);
      const span = at < 0 ? title : { start: title.start + at, end: title.start + at + oldName.length };
      edits.push({ start: span.start, end: span.end, text: graphFile.authoring.writeName(name) });
    } else if (name !== undefined && (givenName ?? stemOf(newPath(graphFile.path, relocation))) !== name) {
      edits.push(graphFile.authoring.addTitle(analysis.text, name));
    }
    const url = directives.find((directive) => directive.name === 'url')?.value;
    if (url && url.text === graphFile.concepts[index]!.url && localUrlOf(graphFile.concepts[index]!)) {
      const text = newTarget({ target: url }, analysis, relocation);
      if (text) edits.push({ start: url.start, end: url.end, text });
    }
    for (const item of directives.flatMap((directive) => (directive.name === 'related' ? directive.items : []))) {
      const concept = graph.named(item.text) ?? graph.concept(item.text);
      const isByName = concept === graph.named(item.text);
      const text = concept && (isByName ? relocation.names.get(concept) : newId(concept, relocation));
      if (!text || text.toLowerCase() === item.text || analysis.slice(item) !== item.text) continue;
      edits.push({ start: item.start, end: item.end, text: quotedIfNeeded(text) });
    }
  });
  return edits;
}

function newTarget(
  link: Pick<Link, 'targetKind' | 'target'>,
  analysis: Analysis,
  relocation: Relocation,
): string | undefined {
  const target = analysis.slice(link.target);
  const { conceptsAt, movedTarget } = targetKindOf(link);
  if (movedTarget) return movedTarget(target, analysis, (path) => newPath(path, relocation));
  const [concept] = conceptsAt(target, analysis);
  if (link.targetKind === 'wiki') return concept && newWikiTarget(target, concept, relocation);
  const isOnSite = link.targetKind === 'macro' || conceptsAtSiteAddress(target, analysis).length > 0;
  if (isOnSite) return concept && newSiteTarget(target, concept, relocation);
  if (/^kg:/i.test(target))
    return concept && newId(concept, relocation) !== localIdOf(concept)
      ? conceptUrl(newId(concept, relocation))
      : undefined;

  const { path: document, graph, context } = analysis;
  const place = placeOf(target, analysis);
  if (!place || !document || !(concept || graph.whole.file(place.path) || graph.file(document))) return undefined;
  const leftOut = graphFileAt(place.path, graph)?.path.slice(place.path.length) ?? '';
  const moved = newPath(place.path + leftOut, relocation);
  const file = leftOut ? moved.slice(0, moved.length - extensionOf(moved).length) : moved;
  const anchor = concept && place.anchor ? newAnchor(place.anchor, concept, relocation) : place.anchor;
  const movedDocument = newPath(document, relocation);
  if (file === place.path && anchor === place.anchor && folderOf(movedDocument) === folderOf(document))
    return undefined;

  const fragment = anchor === undefined ? '' : `#${encodePath(anchor)}`;
  if (target.startsWith('#')) return fragment;
  const root = [baseUrlOf(context), '/'].find((prefix) => prefix && target.startsWith(prefix));
  if (root) return root + relativeUrl(context.root, file) + fragment;
  const relative = relativeUrl(folderOf(movedDocument), file);
  return (target.startsWith('./') && !relative.startsWith('../') ? './' : '') + relative + fragment;
}

/** Only the id changes, which is the last thing of its kind in the target. */
function newSiteTarget(target: string, concept: Concept, relocation: Relocation): string | undefined {
  const {
    template,
    sources: [source],
  } = concept;
  if (!template || !source || source.slug) return undefined;
  const path = newPath(source.path, relocation);
  const anchor = source.anchor && newAnchor(source.anchor, concept, relocation);
  const id = siteIdOf({ ...concept, sources: [{ ...source, path, anchor }] }, newPath(template.folder, relocation));
  const at = target.toLowerCase().lastIndexOf(template.id.toLowerCase());
  return at < 0 || id === template.id ? undefined : target.slice(0, at) + id + target.slice(at + template.id.length);
}

function newWikiTarget(target: string, concept: Concept, relocation: Relocation): string | undefined {
  const [source] = concept.sources;
  const name = relocation.names.get(concept);
  const [, folder = '', file = '', section] = /^(.*\/)?(.*?)(?:#(.*))?$/.exec(target.trim())!;
  const extension = pageEndingOf(file);
  const page = file.slice(0, file.length - extension.length);
  if (!source) return undefined;
  const path = newPath(source.path, relocation);
  if (page.toLowerCase() !== stemOf(source.path).toLowerCase()) return name?.replace(/[[\]|#]/g, ' ');
  const stem = stemOf(path) === stemOf(source.path) ? page : stemOf(path);
  const keepsFolder = folderOf(path) === folderOf(source.path);
  const renamedSection = name !== undefined && section !== undefined && termKey(section) === termKey(concept.name);
  const newSection = renamedSection ? (section === concept.name ? name : slug(name)) : section;
  return `${keepsFolder ? folder : ''}${stem}${extension}${newSection === undefined ? '' : `#${newSection}`}`;
}

function newId(concept: Concept, relocation: Relocation): string {
  const [source] = concept.sources;
  const name = relocation.names.get(concept);
  const stem = source && stemOf(newPath(source.path, relocation)).toLowerCase();
  if (!source || (name === undefined && stem === stemOf(source.path).toLowerCase())) return localIdOf(concept);
  return source.anchor === undefined ? stem! : `${stem}#${newAnchor(source.anchor, concept, relocation)}`;
}

/** One that was made from the name follows it, with capitals if it had any. */
function newAnchor(anchor: string, concept: Concept, relocation: Relocation): string {
  const name = relocation.names.get(concept);
  const follows = !concept.sources[0]?.hasFixedAnchor && isSameAnchor(anchor, slug(concept.name));
  return name !== undefined && follows ? slug(name, hasCapital(anchor)) : anchor;
}

function newPath(path: string, { moves }: Relocation): string {
  const move = moves.find(([from]) => path === from || path.startsWith(`${from}/`));
  return move ? move[1] + path.slice(move[0].length) : path;
}
