/** Plans changes to the graph. Nothing is written here: the editor applies a plan, so that it can be undone. */
import { posix } from 'node:path';
import { documentFormatOf } from '../../core/documents/formats/index';
import {
  editableSourceOf,
  lastingSourceOf,
  whyReadOnly,
  type EditableSource,
} from '../../core/features/authoring/editable';
import { faultOfName, stemFor, tidyName } from '../../core/features/authoring/names';
import {
  planMove,
  planRename,
  relocationEdits,
  relocationIn,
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
import { namesIn, type Files } from '../../host/files';
import { UserError } from '../../host/user-error';
import type { Project } from '../../project/project';
import type { View } from '../../project/view';
import { forEachDocument } from '../documents';
import { unreadable, unreadIn, unsafeToEdit, type Omission } from '../omissions';
import { mayUseName, readOnlyUses } from './old-name';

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
  /** The places that the edits may have missed. */
  omissions?: Omission[];
  /** Says where it writes, if the glossary that the user would expect is read-only. */
  notice?: string;
}

/** A plan that reads the whole project takes a while, and must not be applied if the glossary changed meanwhile. */
export async function planOnSteadyGlossary(project: Project, plan: (view: View) => Promise<Plan>): Promise<Plan> {
  project.catchUp();
  const view = project.view();
  const planned = await plan(view);
  if (planned.files.length === 0 || project.view().graph === view.graph) return planned;
  throw new UserError('The glossary has just changed. Try again.');
}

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

function definitionOf(view: View, concept: Concept): EditableSource & { text: string; entry: GlossaryEntry } {
  const { path, authoring } = editableSource(concept, view.graph);
  const text = view.read(path);
  const file = authoring.readDetail(text, path);
  const entry = file.entries[file.concepts.findIndex(({ name }) => termKey(name) === termKey(concept.name))];
  if (!entry) throw new UserError(`${view.nameOf(path)} has just changed. Try again.`);
  return { path, text, entry, authoring };
}

/** For an editor that cannot move files, the concept's file keeps its name. */
export async function planConceptRename(
  view: View,
  concept: Concept,
  written: string,
  { movesFiles, signal }: { movesFiles: boolean; signal?: AbortSignal },
): Promise<Plan> {
  const name = usableName(written);
  refuseLastingName(view, concept);
  for (const { path } of concept.sources) refuseUnsafeEdit(view, path, view.read(path));
  const home = view.homeOf(concept);
  if (home.graph.named(name)?.id !== concept.id) refuseTakenName(home, name);
  const relocation = { ...planRename(concept, name), ...(!movesFiles && { moves: [] }) };
  for (const [from, to] of relocation.moves) {
    // Where file names ignore case, `to` can be the file itself.
    if (view.files.info(to) && !isSameFile(from, to, view.files))
      throw new UserError(`${view.nameOf(to)} exists already. Choose another name, or move that file.`);
  }
  return { ...(await editsFor(view, relocation, signal)), moves: relocation.moves };
}

/** The edits that go with moves that the editor is about to make. */
export async function planFileMoves(view: View, moves: Relocation['moves'], signal?: AbortSignal): Promise<Plan> {
  const relocation = planMove(view.graph, moves);
  return relocation ? editsFor(view, relocation, signal) : { files: [] };
}

/** Renaming only the editable half of a concept would make two of it. */
export function refuseLastingName(view: View, concept: Concept): void {
  const path = lastingSourceOf(concept, view.graph);
  if (path)
    throw new UserError(
      `${concept.name} is defined in ${view.nameOf(path)}, which Lens does not change. Rename it there.`,
    );
  editableSource(concept, view.graph);
}

function editableSource(concept: Concept, graph: Graph): EditableSource {
  const source = editableSourceOf(concept, graph);
  if (!source) throw new UserError(whyReadOnly(concept, graph));
  return source;
}

async function editsFor(view: View, relocation: Relocation, signal?: AbortSignal): Promise<Plan> {
  const files: FileEdit[] = [];
  const omissions: Omission[][] = [];
  const namedInProse = new Set<string>();
  await forEachDocument(view, signal, ({ path, analyse }) => {
    // Only a page has links, but any document can use a name.
    const isPage = documentFormatOf(path)?.markup !== undefined;
    if (!isPage && relocation.names.size === 0) return;
    const analysis = analyse();
    if (!analysis) return void omissions.push(isPage ? unreadable(view, path) : []);
    const local = relocationIn(analysis.graph, relocation);
    const named = [...local.names.keys()].filter((concept) => mayUseName(analysis, concept));
    for (const concept of named) {
      namedInProse.add(concept.id);
      omissions.push(readOnlyUses(view, analysis, concept));
    }
    if (isPage || named.length > 0) omissions.push(unreadIn(view, analysis));
    const edits = isPage ? relocationEdits(analysis, local) : [];
    if (edits.length > 0) files.push({ path, lines: analysis.lines, edits });
  });
  for (const [concept, name] of relocation.names) {
    // Prose is never reworded, and must go on meaning the concept.
    const { alias } = readTitle(name);
    const newKeys = [matcherOf(view.homeOf(concept).graph).whole(name)?.terms[0]?.key, alias && termKey(alias)];
    const keepsOldName = namedInProse.has(concept.id) && !newKeys.includes(termKey(concept.name));
    const { path, text, entry, authoring } = definitionOf(view, concept);
    const edit = authoring.synonymsAfterRename(text, entry, name, keepsOldName ? concept.name : undefined);
    const own = files.find((file) => file.path === path);
    if (edit && own) own.edits.push(edit);
    else if (edit) files.push(editing(path, text, edit));
  }
  const refusals = files.map(({ path, lines }) => readOnlyGlossary(view, path) ?? unsafeToEdit(view, path, lines.text));
  return {
    files: files.filter((_, index) => !refusals[index]),
    // These go first, as their links are sure to break.
    omissions: [...refusals.flatMap((refusal) => refusal ?? []), ...omissions.flat()],
  };
}

function readOnlyGlossary(view: View, path: string): Omission | undefined {
  const format = view.graph.file(path)?.format;
  const file = view.nameOf(path);
  return format && !format.authoring
    ? { file, message: `${file} is ${format.name}, which Lens does not change.` }
    : undefined;
}

function refuseUnsafeEdit(view: View, path: string, text: string): void {
  const refusal = unsafeToEdit(view, path, text);
  if (refusal) throw new UserError(refusal.message);
}

/** Their folder lists only one of the two names, although both open. */
function isSameFile(from: string, to: string, files: Files): boolean {
  const stored = namesIn(posix.dirname(to), files);
  return from.toLowerCase() === to.toLowerCase() && !stored.includes(posix.basename(to));
}

function usableName(written: string): string {
  const name = tidyName(written);
  const fault = faultOfName(name);
  if (fault) throw new UserError(fault);
  return name;
}

function refuseTakenName(view: View, name: string): void {
  const taken = view.graph.named(name);
  const place = taken?.sources[0] ? `, in ${view.nameOf(taken.sources[0].path)}` : '';
  if (taken) throw new UserError(`The glossary has “${taken.name}” already${place}.`);
}

function editing(path: string, text: string, edit: Edit): FileEdit {
  return { path, lines: new LineIndex(text), edits: [edit] };
}
