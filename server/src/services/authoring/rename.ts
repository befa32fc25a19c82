/** Plans the renaming and moving of concepts. */
import { posix } from 'node:path';
import { lastingSourceOf } from '../../core/features/authoring/editable';
import { newPath, planMove, planRename, type Relocation } from '../../core/features/authoring/relocation';
import { isOtherWord } from '../../core/features/authoring/rivals';
import type { Concept } from '../../core/glossary/concept';
import { namesIn, type Files } from '../../host/files';
import { isInside } from '../../host/paths';
import { UserError } from '../../host/user-error';
import type { Project } from '../../project/project';
import type { Role } from '../../project/role';
import type { View } from '../../project/view';
import { unsafeToEdit, type Omission } from '../omissions';
import { doubtfulTemplates } from './config-paths';
import { followInDocuments } from './follow-links';
import { keepGlossary } from './keep-glossary';
import { keptTermsEdit } from './kept-terms';
import { tryNewName, type NewName } from './new-name';
import { editableSource, refuseUnsafeEdit, usableName, type Plan } from './plan';
import { failureOf, placeOfConcept, Refusal } from './refusal';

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
  const { graph } = view.homeOf(concept);
  const relocation = {
    ...planRename(concept, name, (stem) => isOtherWord(stem, name, graph)),
    ...(!movesFiles && { moves: [] }),
  };
  const tried = new Map([[concept, tryNewName(view, concept, name, relocation.moves)]]);
  for (const [from, to] of relocation.moves) {
    // Where file names ignore case, `to` can be the file itself.
    if (view.files.info(to) && !isSameFile(from, to, view.files))
      throw new UserError(`${view.nameOf(to)} exists already. Choose another name, or move that file.`);
  }
  return { ...(await editsFor(view, relocation, tried, signal)), moves: relocation.moves };
}

/**
 * The edits for the moves that the editor is about to make. Links are updated only if a glossary file is among those
 * moved.
 */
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
  const relocation = { ...planMove(view.graph, moves), leftToEditor };
  const tried = new Map<Concept, NewName>();
  const unnamed: Omission[] = [];
  for (const [concept, name] of relocation.names) {
    const refusal = failureOf(() => tried.set(concept, tryNewName(view, concept, name, moves)));
    if (!refusal) continue;
    // The user asked for the move, so it goes ahead. Only the rename is dropped.
    relocation.names.delete(concept);
    const file = view.nameOf(newPath(concept.sources[0]!.path, relocation));
    unnamed.push({ file, message: `${file}: ${refusal.message}` });
  }
  const { files, omissions = [] } = await editsFor(view, relocation, tried, signal);
  return { files, omissions: [...omissions, ...unnamed] };
}

/** Refuses to rename a concept that is also defined in a read-only file, as that would split it into two. */
export function refuseLastingName(view: View, concept: Concept): void {
  const path = lastingSourceOf(concept, view.graph);
  if (path)
    throw new Refusal(
      `${concept.name} is defined in ${view.nameOf(path)}, which Lens does not change. Rename it there.`,
      placeOfConcept(concept),
    );
  editableSource(concept, view.graph);
}

async function editsFor(
  view: View,
  planned: Relocation,
  tried: Map<Concept, NewName>,
  signal?: AbortSignal,
): Promise<Plan> {
  const relocation = { ...planned, anchors: [...tried.values()].flatMap(({ anchors }) => anchors) };
  const { files, stranded, doubts, usedTerms } = await followInDocuments(view, relocation, signal);
  for (const [concept, name] of relocation.names) {
    const kept = keptTermsEdit(view, concept, name, tried.get(concept)!.lostTerms, usedTerms);
    const own = files.find(({ path }) => path === kept?.path);
    if (kept && own) own.edits.push(...kept.edits);
    else if (kept) files.push(kept);
  }
  const config = keepGlossary(view, relocation.moves, files);
  // A config that must be created goes first, so that all edits of text are one step to undo.
  const all = [...config.files, ...files];
  const refusals = all.map(({ path, lines }) => unsafeToEdit(view, path, lines.text));
  return {
    files: all.filter((_, index) => !refusals[index]),
    // The things that are sure to break are listed first.
    omissions: [
      ...config.omissions,
      ...refusals.flatMap((refusal) => refusal ?? []),
      ...doubtfulTemplates(view, relocation.moves),
      ...stranded,
      ...doubts,
    ],
  };
}

/**
 * Whether two names are one file on a disk that ignores case. The folder then lists only one of them, although both
 * open.
 */
function isSameFile(from: string, to: string, files: Files): boolean {
  const stored = namesIn(posix.dirname(to), files);
  return from.toLowerCase() === to.toLowerCase() && !stored.includes(posix.basename(to));
}
