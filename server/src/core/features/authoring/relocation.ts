/** Describes a rename or a move. Renaming a concept may move its file, and moving the file may rename the concept. */
import type { Concept } from '../../glossary/concept';
import { localIdOf } from '../../glossary/concept-table';
import type { Graph } from '../../glossary/graph';
import { isSameAnchor } from '../../targets/places';
import { hasCapital, termKey } from '../../text/fold';
import { extensionOf, folderOf, joinPath, stemOf } from '../../text/paths';
import { lastingSourceOf } from './editable';
import { nameFor, stemFor } from './names';

export interface Relocation {
  /** Old and new paths, of files and of folders. */
  moves: [from: string, to: string][];
  names: Map<Concept, string>;
  /** What the new names do to the anchors of their pages. */
  anchors?: AnchorChange[];
  /** The moved files and folders in which the editor itself will mend the relative links of Markdown. */
  leftToEditor?: string[];
}

export interface AnchorChange {
  path: string;
  from: string;
  to: string;
  /** The new anchor with the heading's capitals, for a site whose links keep them. */
  withCapitals?: string;
  /** Whether the change applies only to links to the page, and not to the concept's id, which uses GitHub's anchor. */
  isOnlyInLinks?: boolean;
}

/** `isOtherWord` says whether a file name would give the concept a term of another meaning. If so, it gets `-term`. */
export function planRename(concept: Concept, name: string, isOtherWord?: (stem: string) => boolean): Relocation {
  const moves = new Map<string, string>();
  for (const { path, layout } of concept.sources) {
    const stem = stemFor(name, stemOf(path), concept.name);
    const ending = stem !== stemOf(path) && isOtherWord?.(stem) ? '-term' : '';
    const to = joinPath(folderOf(path), stem + ending + extensionOf(path));
    if (layout === 'file' && concept.stems.length > 0 && !moves.has(to)) moves.set(to, path);
  }
  return {
    moves: [...moves].flatMap(([to, from]) => (to === from ? [] : [[from, to]])),
    names: new Map([[concept, name]]),
  };
}

/** A concept that was named after its file is renamed with it. */
export function planMove(graph: Graph, moves: Relocation['moves']): Relocation {
  const relocation: Relocation = { moves, names: new Map() };
  const moved = graph.concepts.flatMap((concept) =>
    concept.sources.filter(({ path }) => newPath(path, relocation) !== path).map((source) => ({ concept, source })),
  );
  for (const { concept, source } of moved) {
    const [before, after] = [stemOf(source.path), stemOf(newPath(source.path, relocation))];
    const follows =
      source.layout === 'file' &&
      concept.sources.length === 1 &&
      !lastingSourceOf(concept, graph) &&
      termKey(before) === termKey(concept.name);
    const isNamedByFile = source.nameRange.end.character === 0 && concept.name === before;
    if (follows && termKey(after) !== termKey(before))
      relocation.names.set(concept, isNamedByFile ? after : nameFor(after, concept.name));
  }
  return relocation;
}

/** The same change, with the concepts of `graph`, which is the part of the glossary that applies to one folder. */
export function relocationIn(graph: Graph, { names, ...rest }: Relocation): Relocation {
  return {
    ...rest,
    names: new Map(Array.from(names, ([concept, name]) => [graph.counterpart(concept) ?? concept, name])),
  };
}

export function newId(concept: Concept, relocation: Relocation): string {
  const [source] = concept.sources;
  if (!source) return localIdOf(concept);
  const stem = stemOf(newPath(source.path, relocation)).toLowerCase();
  const anchor = source.anchor && newAnchorInId(source.anchor, source.path, relocation);
  if (!relocation.names.has(concept) && stem === stemOf(source.path).toLowerCase() && anchor === source.anchor)
    return localIdOf(concept);
  return anchor === undefined ? stem : `${stem}#${anchor}`;
}

/** What a link into the page must say in place of `anchor`. */
export function newAnchor(anchor: string, path: string, { anchors = [] }: Pick<Relocation, 'anchors'>): string {
  const change = anchors.find((one) => one.path === path && isSameAnchor(one.from, anchor));
  return change ? (hasCapital(anchor) && change.withCapitals) || change.to : anchor;
}

export function newAnchorInId(anchor: string, path: string, { anchors }: Relocation): string {
  return newAnchor(anchor, path, { anchors: anchors?.filter(({ isOnlyInLinks }) => !isOnlyInLinks) });
}

export function newPath(path: string, { moves }: Pick<Relocation, 'moves'>): string {
  const move = moves.find(([from]) => path === from || path.startsWith(`${from}/`));
  return move ? move[1] + path.slice(move[0].length) : path;
}
