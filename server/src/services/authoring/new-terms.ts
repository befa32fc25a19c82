/** Plans new concepts and synonyms. */
import { editableSourceOf } from '../../core/features/authoring/editable';
import { stemFor, tidyName } from '../../core/features/authoring/names';
import { isOtherWord, rivalsOf } from '../../core/features/authoring/rivals';
import { newConcept, type Concept } from '../../core/glossary/concept';
import { conceptFileText } from '../../core/glossary/formats/concept-file';
import type { NewConcept } from '../../core/glossary/formats/format';
import { glossaryFormatOf } from '../../core/glossary/formats/index';
import { buildGraph } from '../../core/glossary/graph';
import { readTitle } from '../../core/glossary/title';
import { matcherOf } from '../../core/match/graph-matcher';
import { foldCase, termKey } from '../../core/text/fold';
import { LineIndex } from '../../core/text/lines';
import { stemOf } from '../../core/text/paths';
import { namesIn } from '../../host/files';
import { UserError } from '../../host/user-error';
import type { View } from '../../project/view';
import { definitionOf, editing, refuseTakenName, refuseUnsafeEdit, usableName, type FileEdit, type Plan } from './plan';
import { refuseMerged, refuseUnlessReadBack, type Purpose } from './read-back';
import { failureOf, placeOfConcept, Refusal } from './refusal';
import { termsOfTitle, whyTaken } from './taken';

export interface WantedConcept {
  name: string;
  aliases?: string[];
  description?: string;
}

export interface ConceptsPlan extends Plan {
  /** As the glossary will have them. */
  names: string[];
  /** Where the last concept's description is to be typed: an offset in the last file, after its edit. */
  describeAt?: number;
}

/** With `isMeant`, a term that another concept has is allowed, as a second sense. */
export function planNewConcepts(view: View, wanted: WantedConcept[], isMeant = false): ConceptsPlan {
  const byName = new Map(wanted.map((one) => [termKey(tidyName(one.name)), usableConcept(one)]));
  const concepts = [...byName.values()];
  for (const [index, concept] of concepts.entries()) refuseTwin(view, concept, concepts.slice(0, index));
  const taken = concepts.map((concept) => failureOf(() => refuseTakenTerms(view, concept))).find(Boolean);
  const write = (): ConceptsPlan => {
    const plan = writing(view, concepts);
    for (const { name } of taken ? concepts : []) for (const file of plan.files) refuseMerged(view, file, name);
    return plan;
  };
  if (!taken || isMeant) return write();
  // The user is offered a second sense only if writing it would succeed.
  throw taken instanceof Refusal ? new Refusal(taken.message, taken.place, !failureOf(write)) : taken;
}

/**
 * Splits a list of suggestions into those that can be created and those that are refused, so that one does not stop the
 * rest.
 */
export function sortOutConcepts(view: View, wanted: WantedConcept[]): { fit: NewConcept[]; refused: UserError[] } {
  const fit: NewConcept[] = [];
  const refused = wanted.flatMap(
    (one) =>
      failureOf(() => {
        planNewConcepts(view, [one]);
        refuseTwin(view, usableConcept(one), fit);
        fit.push(usableConcept(one));
      }) ?? [],
  );
  return { fit, refused };
}

function usableConcept({ name, aliases = [], description }: WantedConcept): NewConcept {
  return { name: usableName(name), aliases: aliases.map(usableName), description };
}

function refuseTakenTerms(view: View, { name, aliases }: NewConcept): void {
  refuseTakenName(view, name);
  const refusal = aliases.map((alias) => whyTaken(view, alias)).find(Boolean);
  if (refusal) throw refusal;
}

/** Refuses a concept that shares a term with an earlier one in the same batch. */
function refuseTwin(view: View, concept: NewConcept, earlier: NewConcept[]): void {
  const termsOf = ({ name, aliases }: NewConcept): string[] => [...termsOfTitle(name), ...aliases];
  const concepts = earlier.map((one) => ({ ...newConcept(one.name, one.name, []), trueSynonyms: termsOf(one) }));
  const graph = buildGraph([{ path: '', concepts }], [], view.graph.language);
  const [twin] = termsOf(concept).flatMap((term) => rivalsOf(term, graph));
  if (twin) throw new UserError(`“${concept.name}” and “${twin.concept.name}” would be two concepts for one term.`);
}

function writing(view: View, concepts: NewConcept[]): ConceptsPlan {
  const names = concepts.map(({ name }) => readTitle(name).name);
  if (concepts.length === 0) return { files: [], names };
  const { folders, glossaries, configured } = view.writableSources;
  const glossary = glossaries.find((path) => takesConcepts(view, path));
  const addConcepts = glossary && glossaryFormatOf(glossary, 'glossary')?.authoring?.addConcepts;
  if (addConcepts && !configured && !folders.some((folder) => view.files.info(folder))) {
    const text = view.read(glossary);
    refuseUnsafeEdit(view, glossary, text);
    const { describeAt, ...edit } = addConcepts(text, glossary, concepts);
    const file = editing(glossary, text, edit);
    refuseUnlessReadBack(view, file, concepts.map(purposeOf));
    return { files: [file], names, describeAt: describeAt === undefined ? undefined : edit.start + describeAt };
  }
  const files = newConceptFiles(view, concepts);
  const { graph } = view;
  const [first] = graph.paths;
  const isReadOnly = first !== undefined && !graph.paths.some((path) => graph.file(path)!.format?.authoring);
  const notice = isReadOnly ? noticeOfDetour(view, first, files) : undefined;
  return { files, names, notice, describeAt: files.at(-1)!.edits[0]!.text.length };
}

function purposeOf({ name, aliases }: NewConcept): Purpose {
  return { title: name, terms: aliases, isNew: true };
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
  // A teammate's disk may ignore case even if this one does not.
  const stems = new Set(namesIn(folder, view.files).map((name) => foldCase(stemOf(name))));
  return concepts.map((concept) => {
    const fileAt = (wanted: string): FileEdit => {
      let stem = wanted;
      for (let copy = 2; stems.has(foldCase(stem)); copy++) stem = `${wanted}-${copy}`;
      const edits = [{ start: 0, end: 0, text: conceptFileText(concept) }];
      return { path: `${folder}/${stem}.md`, isNew: true, lines: new LineIndex(''), edits };
    };
    const readBack = (file: FileEdit): void => refuseUnlessReadBack(view, file, [purposeOf(concept)]);
    const stem = stemFor(concept.name);
    let file = fileAt(stem);
    // In a site's glossary folder, a file named like `style-guide.md` would be skipped, so it gets another name.
    if (isOtherWord(stem, concept.name, view.graph) || failureOf(() => readBack(file)))
      readBack((file = fileAt(`${stem}-term`)));
    stems.add(foldCase(stemOf(file.path)));
    return file;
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

/** With `isMeant`, a term that another concept has is shared with it. */
export function planNewSynonym(view: View, id: string, written: string, isMeant = false): Plan {
  const term = usableName(written);
  const concept = view.graph.concept(id) ?? view.whole.graph.concept(id);
  if (!concept) throw new UserError(`The glossary has no “${id}”.`);
  const home = view.homeOf(concept);
  const known = matcherOf(home.graph)
    .whole(term)
    ?.terms.find((other) => other.concept.id === concept.id);
  if (known)
    throw new Refusal(
      `${concept.name} already ${known.kind === 'avoided' ? 'avoids' : 'has the term'} “${known.text}”.`,
      placeOfConcept(concept),
    );
  const taken = whyTaken(home, term, concept) ?? (view.graph.concept(id) && whyTaken(view, term, concept));
  if (taken && !(isMeant && taken.mayBeMeant)) throw taken;
  if (!editableSourceOf(concept, view.graph))
    return planApart(view, concept, { name: concept.name, aliases: [term] }, `Add “${term}” there.`);
  const { path, text, entry, authoring } = definitionOf(view, concept);
  refuseUnsafeEdit(view, path, text);
  const file = editing(path, text, authoring.addSynonym(text, entry, term));
  const own = view.whole.graph.file(path)!.concepts.find(({ name }) => termKey(name) === termKey(concept.name));
  refuseUnlessReadBack(home, file, [{ title: (own ?? concept).name, terms: [term], isNew: false }]);
  return { files: [file] };
}

/**
 * Adds to a read-only concept by creating a concept file of the same name, which is merged with it. That fails if the
 * entry applies to only some documents.
 */
export function planApart(view: View, concept: Concept, twin: NewConcept, advice: string): Plan {
  const source = concept.sources[0]?.path;
  const refusal = (cause: string): Refusal =>
    new Refusal(
      `${concept.name} ${cause}, and Lens does not change ${source ? view.nameOf(source) : 'its glossary'}. ${advice}`,
      placeOfConcept(concept),
    );
  if (concept.holdsIn) throw refusal('applies to only some documents');
  const files = newConceptFiles(view, [twin]);
  // In a folder with a scope, the new file would be a second sense that hides the entry.
  if (!failureOf(() => refuseMerged(view, files[0]!, concept.name))) throw refusal('cannot be added to from here');
  return { files, notice: noticeOfDetour(view, source, files) };
}
