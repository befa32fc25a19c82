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

/** For a concept with no editable source. */
export function whyReadOnly({ name, sources: [source] }: Concept, graph: Graph): string {
  // Only a thesaurus is downloaded, and its concepts have no source.
  const format = (source && graph.whole.file(source.path)?.format) ?? THESAURUS;
  return `${name} comes from ${format.name}, and has no Markdown file to change.`;
}
