import type { Concept } from '../../glossary/concept';
import type { GlossaryAuthoring } from '../../glossary/formats/format';
import { THESAURUS } from '../../glossary/formats/thesaurus';
import type { Graph } from '../../glossary/graph';

export interface EditableSource {
  path: string;
  authoring: GlossaryAuthoring;
}

/** The first of a concept's files that can be changed. */
export function editableSourceOf(concept: Concept, graph: Graph): EditableSource | undefined {
  for (const { path } of concept.sources) {
    const authoring = graph.whole.file(path)?.format?.authoring;
    if (authoring) return { path, authoring };
  }
  return undefined;
}

/** The message that tells a user why a concept with no editable source cannot be changed. */
export function whyReadOnly({ name, sources: [source] }: Concept, graph: Graph): string {
  // A downloaded thesaurus gives its concepts no source, and a file that another imports is not one of the graph's.
  const origin = source ? (graph.whole.file(source.path)?.format?.name ?? 'an imported glossary') : THESAURUS.name;
  return `${name} comes from ${origin}, which Lens does not change.`;
}

/** A file that would go on defining the old name after a rename. A thesaurus is built from the concept files, and follows them. */
export function lastingSourceOf({ sources }: Concept, graph: Graph): string | undefined {
  return sources.find(({ path }) => {
    const format = graph.whole.file(path)?.format;
    return !format?.authoring && format !== THESAURUS;
  })?.path;
}
