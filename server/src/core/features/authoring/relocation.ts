/** Renaming a concept and moving its file are one change, seen from two ends: this says what the change is. */
import { slug } from 'github-slugger';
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
  /** The moved files and folders in which the editor itself will mend the relative links of Markdown. */
  leftToEditor?: string[];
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

/** A concept whose name was its file's stem follows the new stem. */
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
    const hasHeading = source.nameRange.end.character > 0;
    if (follows && termKey(after) !== termKey(before) && !isTaken(after, concept, graph))
      relocation.names.set(concept, hasHeading ? nameFor(after, concept.name) : after);
  }
  return relocation;
}

/** The same change, in the concepts that one place's documents are read with. */
export function relocationIn(graph: Graph, { names, ...rest }: Relocation): Relocation {
  return {
    ...rest,
    names: new Map(Array.from(names, ([concept, name]) => [graph.counterpart(concept) ?? concept, name])),
  };
}

export function newId(concept: Concept, relocation: Relocation): string {
  const [source] = concept.sources;
  const name = relocation.names.get(concept);
  const stem = source && stemOf(newPath(source.path, relocation)).toLowerCase();
  if (!source || (name === undefined && stem === stemOf(source.path).toLowerCase())) return localIdOf(concept);
  return source.anchor === undefined ? stem! : `${stem}#${newAnchor(source.anchor, concept, relocation)}`;
}

/** One that was made from the name follows it, with capitals if it had any. */
export function newAnchor(anchor: string, concept: Concept, relocation: Relocation): string {
  const name = relocation.names.get(concept);
  const follows = !concept.sources[0]?.hasFixedAnchor && isSameAnchor(anchor, slug(concept.name));
  return name !== undefined && follows ? slug(name, hasCapital(anchor)) : anchor;
}

export function newPath(path: string, { moves }: Pick<Relocation, 'moves'>): string {
  const move = moves.find(([from]) => path === from || path.startsWith(`${from}/`));
  return move ? move[1] + path.slice(move[0].length) : path;
}

function isTaken(name: string, { holdsIn }: Concept, graph: Graph): boolean {
  return graph.meanings(name).some((other) => !other.holdsIn || other.holdsIn.name === holdsIn?.name);
}
