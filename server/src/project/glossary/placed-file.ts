import type { Concept } from '../../core/glossary/concept';
import type { GraphFile } from '../../core/glossary/formats/format';
import { partOf, type Scope } from '../../core/text/scope';

/** What the config adds to a file's own text. */
export interface Placing {
  root: string;
  scope?: Scope;
  origin?: string;
}

const placed = new WeakMap<GraphFile, Map<string, GraphFile>>();

/** The file with its scope on each concept. Like a parsed file, it is the same object as long as nothing changes. */
export function placedFile(file: GraphFile, placing: Placing): GraphFile {
  const { scope, origin } = placing;
  if (!scope && !origin && !file.concepts.some((concept) => concept.scope)) return file;
  const known = placed.get(file) ?? new Map<string, GraphFile>();
  const key = JSON.stringify(placing);
  if (!known.has(key)) {
    const concepts = file.concepts.map((concept) => placedConcept(concept, placing));
    const format = origin && file.format ? { ...file.format, name: origin, authoring: undefined } : file.format;
    placed.set(file, known.set(key, { ...file, concepts, format, origin, holdsIn: scope }));
  }
  return known.get(key)!;
}

function placedConcept(concept: Concept, { root, scope, origin }: Placing): Concept {
  return {
    ...concept,
    holdsIn: concept.scope ? partOf(scope, root, concept.scope) : scope,
    // A link into a package or a download would lead nowhere for the document's readers.
    sources: origin ? concept.sources.map((source) => ({ ...source, layout: undefined })) : concept.sources,
  };
}
