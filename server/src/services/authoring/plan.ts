/** Plans changes to the graph. Nothing is written here: the editor applies a plan, so that it can be undone. */
import { editableSourceOf, whyReadOnly, type EditableSource } from '../../core/features/authoring/editable';
import { faultOfName, tidyName } from '../../core/features/authoring/names';
import type { Relocation } from '../../core/features/authoring/relocation';
import type { Concept } from '../../core/glossary/concept';
import type { GlossaryEntry } from '../../core/glossary/entry';
import type { Graph } from '../../core/glossary/graph';
import { termKey } from '../../core/text/fold';
import { LineIndex } from '../../core/text/lines';
import type { Edit } from '../../core/text/span';
import { UserError } from '../../host/user-error';
import type { Project } from '../../project/project';
import type { View } from '../../project/view';
import { unsafeToEdit, type Omission } from '../omissions';
import { placeOfConcept, Refusal } from './refusal';
import { termsOfTitle, whyTaken } from './taken';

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
export async function planOnSteadyGlossary<P extends Plan>(
  project: Project,
  plan: (view: View) => Promise<P>,
): Promise<P> {
  project.catchUp();
  const view = project.view();
  const planned = await plan(view);
  if (planned.files.length === 0 || project.view().graph === view.graph) return planned;
  throw new UserError('The glossary has just changed. Try again.');
}

export function definitionOf(view: View, concept: Concept): EditableSource & { text: string; entry: GlossaryEntry } {
  const { path, authoring } = editableSource(concept, view.graph);
  const text = view.read(path);
  const file = authoring.readDetail(text, path);
  const entry = file.entries[file.concepts.findIndex(({ name }) => termKey(name) === termKey(concept.name))];
  if (!entry) throw new UserError(`${view.nameOf(path)} has just changed. Try again.`);
  return { path, text, entry, authoring };
}

export function editableSource(concept: Concept, graph: Graph): EditableSource {
  const source = editableSourceOf(concept, graph);
  if (!source) throw new Refusal(whyReadOnly(concept, graph), placeOfConcept(concept));
  return source;
}

export function refuseUnsafeEdit(view: View, path: string, text: string): void {
  const refusal = unsafeToEdit(view, path, text);
  if (refusal) throw new UserError(refusal.message);
}

export function usableName(written: string): string {
  const name = tidyName(written);
  const fault = faultOfName(name);
  if (fault) throw new UserError(fault);
  return name;
}

/** `owner` is the concept that is to have the name, if it exists already. */
export function refuseTakenName(view: View, name: string, owner?: Concept): void {
  // "Ledger (old)" is how a second sense is named, so it may share the words before its bracket.
  const terms = termsOfTitle(name);
  const refusal = (terms[0] === name ? [name] : terms).map((term) => whyTaken(view, term, owner)).find(Boolean);
  if (refusal) throw refusal;
}

export function editing(path: string, text: string, edit: Edit): FileEdit {
  return { path, lines: new LineIndex(text), edits: [edit] };
}
