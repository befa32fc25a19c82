/** Plans changes to the graph. Nothing is written here: the editor applies a plan, so that it can be undone. */
import { editableSourceOf, whyReadOnly, type EditableSource } from '../../core/features/authoring/editable';
import { faultOfName, stemFor, tidyName } from '../../core/features/authoring/names';
import {
  mentionsByName,
  planMove,
  planRename,
  relocationEdits,
  type Relocation,
} from '../../core/features/authoring/relocation';
import type { Concept } from '../../core/glossary/concept';
import type { GlossaryEntry } from '../../core/glossary/entry';
import { conceptFileText } from '../../core/glossary/formats/concept-file';
import type { NewConcept } from '../../core/glossary/formats/format';
import { glossaryFormatOf } from '../../core/glossary/formats/index';
import type { Graph } from '../../core/glossary/graph';
import { readTitle } from '../../core/glossary/title';
import { matcherOf } from '../../core/match/graph-matcher';
import { termKey } from '../../core/text/fold';
import { LineIndex } from '../../core/text/lines';
import type { Edit } from '../../core/text/span';
import { readTextFile, statOf } from '../../host/files';
import { displayPath } from '../../host/paths';
import { UserError } from '../../host/user-error';
import type { Project } from '../../project/project';
import type { Workspace } from '../../project/workspace';
import { forEachDocument } from '../project-documents';

export interface FileEdit {
  path: string;
  lines: LineIndex;
  edits: Edit[];
  isNew?: boolean;
}

/** The edits come first, and name the files as they are before the moves. */
export interface Plan {
  files: FileEdit[];
  moves?: Relocation['moves'];
}

export function planNewConcepts(
  workspace: Workspace,
  project: Project,
  wanted: { name: string; aliases?: string[] }[],
): Plan {
  project.catchUp();
  const byName = new Map(
    wanted.map(({ name, aliases = [] }) => [
      termKey(tidyName(name)),
      { name: usableName(name), aliases: aliases.map(usableName) },
    ]),
  );
  const concepts: NewConcept[] = [...byName.values()];
  for (const { name } of concepts) refuseTakenName(project, name);

  const { folders, glossaries, configured } = project.selectedRole.graphSources;
  const [glossary] = glossaries;
  const addConcepts = glossary && glossaryFormatOf(glossary, 'glossary')?.authoring?.addConcepts;
  if (addConcepts && !configured && !folders.some(statOf)) {
    const text = textOf(workspace, glossary);
    const edit = addConcepts(text, glossary, concepts);
    return { files: [editing(glossary, text, edit)] };
  }
  const folder = project.conceptFolder;
  const paths = new Set<string>();
  const files = concepts.map((concept): FileEdit => {
    let path = `${folder}/${stemFor(concept.name)}.md`;
    for (let copy = 2; paths.has(path) || statOf(path); copy++) path = `${folder}/${stemFor(concept.name)}-${copy}.md`;
    paths.add(path);
    return {
      path,
      isNew: true,
      lines: new LineIndex(''),
      edits: [{ start: 0, end: 0, text: conceptFileText(concept) }],
    };
  });
  return { files };
}

export function planNewSynonym(workspace: Workspace, project: Project, id: string, written: string): Plan {
  project.catchUp();
  const term = usableName(written);
  const concept = project.graph.concept(id);
  if (!concept) throw new UserError(`The glossary has no “${id}”.`);
  const known = matcherOf(project.graph)
    .whole(term)
    ?.terms.find((other) => other.concept === concept);
  if (known)
    throw new UserError(
      `${concept.name} already ${known.kind === 'avoided' ? 'avoids' : 'has the term'} “${known.text}”.`,
    );
  const { path, text, entry, authoring } = definitionOf(workspace, project, concept);
  return { files: [editing(path, text, authoring.addSynonym(text, entry, term))] };
}

function definitionOf(
  workspace: Workspace,
  project: Project,
  concept: Concept,
): EditableSource & { text: string; entry: GlossaryEntry } {
  const { path, authoring } = editableSource(concept, project.graph);
  const text = textOf(workspace, path);
  const file = authoring.readDetail(text, path);
  const entry = file.entries[file.concepts.findIndex(({ name }) => termKey(name) === termKey(concept.name))];
  if (!entry) throw new UserError(`${displayPath(project.folder, path)} has just changed. Try again.`);
  return { path, text, entry, authoring };
}

export async function planConceptRename(
  workspace: Workspace,
  project: Project,
  concept: Concept,
  written: string,
  signal?: AbortSignal,
): Promise<Plan> {
  const name = usableName(written);
  editableSource(concept, project.graph);
  if (project.graph.named(name) !== concept) refuseTakenName(project, name);
  const relocation = planRename(concept, name);
  for (const [from, to] of relocation.moves) {
    // Where file names ignore case, `to` can be the file itself.
    const inTheWay = statOf(to);
    if (inTheWay && inTheWay.ino !== statOf(from)?.ino)
      throw new UserError(`${displayPath(project.folder, to)} exists already. Choose another name, or move that file.`);
  }
  return { files: await editsFor(workspace, project, relocation, signal), moves: relocation.moves };
}

/** The edits that go with moves that the editor is about to make. */
export async function planFileMoves(
  workspace: Workspace,
  project: Project,
  moves: Relocation['moves'],
  signal?: AbortSignal,
): Promise<Plan> {
  project.catchUp();
  const relocation = planMove(project.graph, moves);
  return { files: relocation ? await editsFor(workspace, project, relocation, signal) : [] };
}

export function editableSource(concept: Concept, graph: Graph): EditableSource {
  const source = editableSourceOf(concept, graph);
  if (!source) throw new UserError(whyReadOnly(concept, graph));
  return source;
}

async function editsFor(
  workspace: Workspace,
  project: Project,
  relocation: Relocation,
  signal?: AbortSignal,
): Promise<FileEdit[]> {
  const files: FileEdit[] = [];
  const { graph } = project;
  const namedInProse = new Set<Concept>();
  await forEachDocument(workspace, project, signal, ({ path, analyse }) => {
    const analysis = analyse();
    if (!analysis?.format?.markup) return;
    if (analysis.graph !== graph) throw new UserError('The glossary has just changed. Try again.');
    for (const concept of relocation.names.keys()) if (mentionsByName(analysis, concept)) namedInProse.add(concept);
    const edits = relocationEdits(analysis, relocation);
    if (edits.length > 0) files.push({ path, lines: analysis.lines, edits });
  });
  for (const [concept, name] of relocation.names) {
    // Prose is never reworded, and must go on meaning the concept.
    const { alias } = readTitle(name);
    const newKeys = [matcherOf(graph).whole(name)?.terms[0]?.key, alias && termKey(alias)];
    const keepsOldName = namedInProse.has(concept) && !newKeys.includes(termKey(concept.name));
    const { path, text, entry, authoring } = definitionOf(workspace, project, concept);
    const edit = authoring.synonymsAfterRename(text, entry, name, keepsOldName ? concept.name : undefined);
    const own = files.find((file) => file.path === path);
    if (edit && own) own.edits.push(edit);
    else if (edit) files.push(editing(path, text, edit));
  }
  return files;
}

function usableName(written: string): string {
  const name = tidyName(written);
  const fault = faultOfName(name);
  if (fault) throw new UserError(fault);
  return name;
}

function refuseTakenName(project: Project, name: string): void {
  const taken = project.graph.named(name);
  const place = taken?.sources[0] ? `, in ${displayPath(project.folder, taken.sources[0].path)}` : '';
  if (taken) throw new UserError(`The glossary has “${taken.name}” already${place}.`);
}

function textOf(workspace: Workspace, path: string): string {
  return workspace.buffers.get(path) ?? readTextFile(path);
}

function editing(path: string, text: string, edit: Edit): FileEdit {
  return { path, lines: new LineIndex(text), edits: [edit] };
}
