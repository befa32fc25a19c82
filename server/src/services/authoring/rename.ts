/** Plans the renaming and moving of concepts. */
import { posix } from 'node:path';
import { lastingSourceOf } from '../../core/features/authoring/editable';
import { newPath, planMove, planRename, type Relocation } from '../../core/features/authoring/relocation';
import type { Concept } from '../../core/glossary/concept';
import { readTitle } from '../../core/glossary/title';
import { matcherOf } from '../../core/match/graph-matcher';
import { termKey } from '../../core/text/fold';
import { namesIn, type Files } from '../../host/files';
import { isInside } from '../../host/paths';
import { UserError } from '../../host/user-error';
import type { Project } from '../../project/project';
import type { Role } from '../../project/role';
import type { View } from '../../project/view';
import { unsafeToEdit } from '../omissions';
import { doubtfulTemplates } from './config-paths';
import { followInDocuments } from './follow-links';
import { keepGlossary } from './keep-glossary';
import {
  definitionOf,
  editableSource,
  editing,
  refuseTakenName,
  refuseUnsafeEdit,
  usableName,
  type Plan,
} from './plan';
import { placeOfConcept, Refusal } from './refusal';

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

/** The edits that go with moves that the editor is about to make. Links follow only if a glossary is among them. */
export async function planFileMoves(
  project: Project,
  moves: Relocation['moves'],
  { leftToEditor, signal }: { leftToEditor: string[]; signal?: AbortSignal },
): Promise<Plan> {
  const isMoved = (path: string): boolean => newPath(path, { moves }) !== path;
  const mayMove = ({ graphSources: { folders, glossaries, thesaurus = '' } }: Role): boolean =>
    [...folders, ...glossaries, thesaurus].some(
      (path) => path && (isMoved(path) || moves.some(([from]) => isInside(path, from))),
    );
  const view = [project.role(), ...project.roles.filter(mayMove)]
    .map(({ name }) => project.view(name))
    .find(
      ({ graph }) =>
        graph.paths.some(isMoved) || graph.concepts.some(({ sources }) => sources.some(({ path }) => isMoved(path))),
    );
  if (!view) return keepGlossary(project.view(), moves, []);
  return editsFor(view, { ...planMove(view.graph, moves), leftToEditor }, signal);
}

/** Renaming only the editable half of a concept would make two of it. */
export function refuseLastingName(view: View, concept: Concept): void {
  const path = lastingSourceOf(concept, view.graph);
  if (path)
    throw new Refusal(
      `${concept.name} is defined in ${view.nameOf(path)}, which Lens does not change. Rename it there.`,
      placeOfConcept(concept),
    );
  editableSource(concept, view.graph);
}

async function editsFor(view: View, relocation: Relocation, signal?: AbortSignal): Promise<Plan> {
  const { files, stranded, doubts, namedInProse } = await followInDocuments(view, relocation, signal);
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
  const config = keepGlossary(view, relocation.moves, files);
  // A config that must be created goes first, so that all edits of text are one step to undo.
  const all = [...config.files, ...files];
  const refusals = all.map(({ path, lines }) => unsafeToEdit(view, path, lines.text));
  return {
    files: all.filter((_, index) => !refusals[index]),
    // What is sure to break goes first.
    omissions: [
      ...config.omissions,
      ...refusals.flatMap((refusal) => refusal ?? []),
      ...doubtfulTemplates(view, relocation.moves),
      ...stranded,
      ...doubts,
    ],
  };
}

/** Their folder lists only one of the two names, although both open. */
function isSameFile(from: string, to: string, files: Files): boolean {
  const stored = namesIn(posix.dirname(to), files);
  return from.toLowerCase() === to.toLowerCase() && !stored.includes(posix.basename(to));
}
