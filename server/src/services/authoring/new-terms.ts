/** Plans new concepts and synonyms. */
import { editableSourceOf } from '../../core/features/authoring/editable';
import { stemFor, tidyName } from '../../core/features/authoring/names';
import type { Concept } from '../../core/glossary/concept';
import { conceptFileText } from '../../core/glossary/formats/concept-file';
import type { NewConcept } from '../../core/glossary/formats/format';
import { glossaryFormatOf } from '../../core/glossary/formats/index';
import { matcherOf } from '../../core/match/graph-matcher';
import { termKey } from '../../core/text/fold';
import { LineIndex } from '../../core/text/lines';
import { UserError } from '../../host/user-error';
import type { View } from '../../project/view';
import { definitionOf, editing, refuseTakenName, refuseUnsafeEdit, usableName, type FileEdit, type Plan } from './plan';

export function planNewConcepts(view: View, wanted: { name: string; aliases?: string[] }[]): Plan {
  const byName = new Map(
    wanted.map(({ name, aliases = [] }) => [
      termKey(tidyName(name)),
      { name: usableName(name), aliases: aliases.map(usableName) },
    ]),
  );
  const concepts: NewConcept[] = [...byName.values()];
  for (const { name } of concepts) refuseTakenName(view, name);

  const { folders, glossaries, configured } = view.writableSources;
  const glossary = glossaries.find((path) => takesConcepts(view, path));
  const addConcepts = glossary && glossaryFormatOf(glossary, 'glossary')?.authoring?.addConcepts;
  if (addConcepts && !configured && !folders.some((folder) => view.files.info(folder))) {
    const text = view.read(glossary);
    refuseUnsafeEdit(view, glossary, text);
    const edit = addConcepts(text, glossary, concepts);
    return { files: [editing(glossary, text, edit)] };
  }
  const files = newConceptFiles(view, concepts);
  const { graph } = view;
  const [first] = graph.paths;
  const isReadOnly = first !== undefined && !graph.paths.some((path) => graph.file(path)!.format?.authoring);
  return { files, notice: isReadOnly ? noticeOfDetour(view, first, files) : undefined };
}

/** An empty page is not in the graph yet. */
function takesConcepts({ files, graph }: View, path: string): boolean {
  const format = graph.file(path)?.format ?? glossaryFormatOf(path, 'glossary');
  return files.info(path)?.type === 'file' && format?.authoring?.addConcepts !== undefined;
}

function noticeOfDetour(view: View, readOnly: string | undefined, files: FileEdit[]): string {
  const target = files.length === 1 ? files[0]!.path : conceptFolderOf(view);
  const source = readOnly === undefined ? 'a downloaded glossary' : view.nameOf(readOnly);
  return `Lens does not change ${source}, so this goes in ${view.nameOf(target)}. The two are read as one glossary.`;
}

function newConceptFiles(view: View, concepts: NewConcept[]): FileEdit[] {
  const folder = conceptFolderOf(view);
  const paths = new Set<string>();
  return concepts.map((concept): FileEdit => {
    let path = `${folder}/${stemFor(concept.name)}.md`;
    for (let copy = 2; paths.has(path) || view.files.info(path); copy++)
      path = `${folder}/${stemFor(concept.name)}-${copy}.md`;
    paths.add(path);
    return {
      path,
      isNew: true,
      lines: new LineIndex(''),
      edits: [{ start: 0, end: 0, text: conceptFileText(concept) }],
    };
  });
}

/** Where new concept files go: the graph's folder, which need not exist yet. */
export function conceptFolderOf({ role, files, writableSources }: View): string {
  const { folders } = writableSources;
  const folder =
    folders.find((path) => files.info(path)?.type === 'folder') ?? folders.findLast((path) => !files.info(path));
  if (folder) return folder;
  throw new UserError(
    `The role ${role.name} has no folder of concepts. Set kg.knowledge_graph_local.path in its config.`,
  );
}

export function planNewSynonym(view: View, id: string, written: string): Plan {
  const term = usableName(written);
  const concept = view.graph.concept(id) ?? view.whole.graph.concept(id);
  if (!concept) throw new UserError(`The glossary has no “${id}”.`);
  const known = matcherOf(view.homeOf(concept).graph)
    .whole(term)
    ?.terms.find((other) => other.concept.id === concept.id);
  if (known)
    throw new UserError(
      `${concept.name} already ${known.kind === 'avoided' ? 'avoids' : 'has the term'} “${known.text}”.`,
    );
  if (!editableSourceOf(concept, view.graph)) return planSynonymApart(view, concept, term);
  const { path, text, entry, authoring } = definitionOf(view, concept);
  refuseUnsafeEdit(view, path, text);
  return { files: [editing(path, text, authoring.addSynonym(text, entry, term))] };
}

/** A concept file of the same name is merged with a read-only entry, unless the entry holds for only some documents. */
function planSynonymApart(view: View, concept: Concept, term: string): Plan {
  const source = concept.sources[0]?.path;
  if (concept.holdsIn)
    throw new UserError(
      `${concept.name} holds for only some documents, and Lens does not change ${source ? view.nameOf(source) : 'its glossary'}. Add “${term}” there.`,
    );
  const files = newConceptFiles(view, [{ name: concept.name, aliases: [term] }]);
  return { files, notice: noticeOfDetour(view, source, files) };
}
