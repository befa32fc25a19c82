import type { Concept } from '../../core/glossary/concept';
import type { GraphFile } from '../../core/glossary/formats/format';
import { templateOf } from '../../core/glossary/link-template';
import { localUrlOf } from '../../core/glossary/local-url';
import type { WordList } from '../../core/glossary/word-rules';
import { partOf, type Scope } from '../../core/text/scope';

/** What the config adds to a file's own text. */
export interface Placing {
  root: string;
  scope?: Scope;
  origin?: string;
  language?: string;
  /** The entry of the config that gives it a link template. */
  linked?: { path: string; link?: string };
}

const placed = new WeakMap<GraphFile, Map<string, GraphFile>>();

/** The file with its scope on each concept. Like a parsed file, it is the same object as long as nothing changes. */
export function placedFile(file: GraphFile, placing: Placing): GraphFile {
  const { scope, origin, language, linked } = placing;
  if (!scope && !origin && !language && !linked && !file.concepts.some((concept) => concept.scope)) return file;
  const known = placed.get(file) ?? new Map<string, GraphFile>();
  const key = JSON.stringify(placing);
  if (!known.has(key)) {
    const concepts = file.concepts.map((concept) => placedConcept(concept, placing));
    const format = origin && file.format ? { ...file.format, name: origin, authoring: undefined } : file.format;
    const wordLists = scope ? file.wordLists?.map(scopedList) : file.wordLists;
    placed.set(file, known.set(key, { ...file, concepts, wordLists, format, origin, language, holdsIn: scope }));
  }
  return known.get(key)!;
}

/** Sets `isInScope` for a list with a scope, since such a list is only ever asked about documents in that scope. */
function scopedList(list: WordList): WordList {
  return { ...list, holdsFor: (document) => list.holdsFor({ ...document, isInScope: true }) };
}

function placedConcept(concept: Concept, { root, scope, origin, linked }: Placing): Concept {
  // The project's documents are not in a package's folder, so its globs are used from their first `**` on.
  const globs = origin ? concept.scope?.map((glob) => glob.slice(Math.max(0, glob.indexOf('**')))) : concept.scope;
  return {
    ...concept,
    holdsIn: globs ? partOf(scope, root, globs) : scope,
    template: linked?.link ? templateOf(concept, linked.link, linked.path) : undefined,
    // A link into a package or a download would lead nowhere for the document's readers.
    url: origin && localUrlOf(concept) ? undefined : concept.url,
    sources: origin ? concept.sources.map((source) => ({ ...source, layout: undefined })) : concept.sources,
  };
}
