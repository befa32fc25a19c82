/** Plans the renaming and moving of concepts. */
import { posix } from 'node:path';
import { documentFormatOf } from '../../core/documents/formats/index';
import { lastingSourceOf } from '../../core/features/authoring/editable';
import {
  planMove,
  planRename,
  relocationEdits,
  relocationIn,
  type Relocation,
} from '../../core/features/authoring/relocation';
import type { Concept } from '../../core/glossary/concept';
import { readTitle } from '../../core/glossary/title';
import { matcherOf } from '../../core/match/graph-matcher';
import { termKey } from '../../core/text/fold';
import { namesIn, type Files } from '../../host/files';
import { UserError } from '../../host/user-error';
import type { View } from '../../project/view';
import { forEachDocument } from '../documents';
import { unreadable, unreadIn, unsafeToEdit, type Omission } from '../omissions';
import { mayUseName, readOnlyUses } from './old-name';
import {
  definitionOf,
  editableSource,
  editing,
  refuseTakenName,
  refuseUnsafeEdit,
  usableName,
  type FileEdit,
  type Plan,
} from './plan';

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
  refuseTakenName(home, name, concept);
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

/** Their folder lists only one of the two names, although both open. */
function isSameFile(from: string, to: string, files: Files): boolean {
  const stored = namesIn(posix.dirname(to), files);
  return from.toLowerCase() === to.toLowerCase() && !stored.includes(posix.basename(to));
}
