/** Checks that a planned edit does what it is meant to, by loading the glossary with the edit applied. */
import { isDeepStrictEqual } from 'node:util';
import type { Concept } from '../../core/glossary/concept';
import { buildGraph, type Graph } from '../../core/glossary/graph';
import { readTitle } from '../../core/glossary/title';
import { TermMatcher } from '../../core/match/term-matcher';
import { termKey } from '../../core/text/fold';
import { groupedBy } from '../../core/text/groups';
import { applyEdits } from '../../core/text/span';
import { UserError } from '../../host/user-error';
import { trialView } from '../../project/trial-view';
import type { View } from '../../project/view';
import type { FileEdit } from './plan';
import { placeOfConcept, Refusal } from './refusal';

/** What an edit is meant to do: add a concept to the file, or add terms to one that it has. */
export interface Purpose {
  title: string;
  terms: string[];
  isNew: boolean;
}

/** A name that every layout can hold, which shows whether a failure is the name's or the file's. */
const PLAIN_NAME = 'Zebra crossing';

/**
 * Throws unless the edited file has the intended concepts, each new term would be recognised in a text, and nothing
 * else changed.
 */
export function refuseUnlessReadBack(view: View, file: FileEdit, purposes: Purpose[]): void {
  const before = file.isNew ? [] : conceptsAfter(view, { ...file, edits: [] });
  const after = conceptsAfter(view, file);
  const unclaimed = groupedBy(after, (concept) => concept.name);

  for (const { title, terms, isNew } of purposes) {
    const { name, aliases } = isNew ? readTitle(title) : { name: title, aliases: [] };
    const concept = isNew ? unclaimed.get(name)?.pop() : unclaimed.get(name)?.[0];
    if (!concept && !isNew) throw harm(view, file, `change how ${title} is read`);
    if (!concept || (name !== title && aliases.length === 0)) {
      const gained = after.filter((one) => !before.some((old) => old.name === one.name));
      throw whyNotRead(view, file, title, concept ?? (purposes.length === 1 ? gained[0] : undefined));
    }
    const lost = [...aliases, ...terms].find((term) => !concept.trueSynonyms.includes(term));
    if (lost !== undefined)
      throw new UserError(
        `${view.nameOf(file.path)} would not read “${lost}” as one synonym of ${name}. Write the term another way.`,
      );
    for (const term of isNew ? [name, ...terms] : terms) refuseUnrecognised(term, concept, view.graph);
  }

  const harmed = before.find((old) => {
    const now = unclaimed.get(old.name)?.shift();
    const meant = purposes.find(({ title, isNew }) => !isNew && title === old.name)?.terms;
    return !now || !isDeepStrictEqual(meaningOf(old, meant), meaningOf(now, meant));
  });
  if (harmed) throw harm(view, file, `change how ${harmed.name} is read`);
  const [stray] = [...unclaimed.values()].flat();
  if (stray) throw harm(view, file, `also make a concept of “${stray.name}”`);
}

/** Throws if the edit does more than change what the concept of this name says. */
export function refuseSideEffects(view: View, file: FileEdit, name: string): void {
  const others = (concepts: Concept[]): Concept[] => concepts.filter((one) => termKey(one.name) !== termKey(name));
  const before = file.isNew ? [] : others(conceptsAfter(view, { ...file, edits: [] }));
  const after = others(conceptsAfter(view, file));
  const harmed = before.find((old, at) => !after[at] || !isDeepStrictEqual(meaningOf(old), meaningOf(after[at])));
  if (harmed) throw harm(view, file, `change how ${harmed.name} is read`);
  const stray = after[before.length];
  if (stray) throw harm(view, file, `also make a concept of “${stray.name}”`);
}

function conceptsAfter(view: View, file: FileEdit): Concept[] {
  return viewAfter(view, file).loaded.files.flatMap(({ concepts }) => concepts);
}

function viewAfter(view: View, { path, lines, edits }: FileEdit): View {
  return trialView(view, path, applyEdits(lines.text, edits));
}

function whyNotRead(view: View, file: FileEdit, title: string, misread: Concept | undefined): UserError {
  const name = view.nameOf(file.path);
  if (misread) return misreading(name, title, misread);
  const written = view.graph.file(file.path)?.format?.authoring?.writeName(title) ?? title;
  const edits = file.edits.map((edit) => ({ ...edit, text: edit.text.replace(written, PLAIN_NAME) }));
  if (!file.isNew && !conceptsAfter(view, { ...file, edits }).some((concept) => concept.name === PLAIN_NAME))
    return harm(view, file, 'not be read as a term, as happens after a code fence or a comment that is never closed');
  return misreading(name, title);
}

/** `misread` is the concept that the file would have in its place. */
export function misreading(file: string, title: string, misread?: Concept): UserError {
  if (misread) return new UserError(`${file} would read “${title}” as “${misread.name}”. Write the name another way.`);
  return new UserError(
    `${file} would read “${title}” as a label, a letter or markup, and not as a term. Add a word or a bracket, as in “${title} (concept)”.`,
  );
}

/** A refusal whose cause is in the file, and which therefore points the user there. */
function harm(view: View, { path, lines, edits, isNew }: FileEdit, effect: string): Refusal {
  const label = view.nameOf(path);
  const place = isNew ? undefined : { label, path, line: lines.positionAt(edits[0]!.start).line };
  return new Refusal(`This edit of ${label} would ${effect}. Add the term there by hand.`, place);
}

/** Refuses a second sense that would not exist, since concepts with one name and one scope are merged. */
export function refuseMerged(view: View, file: FileEdit, title: string): void {
  const parsed = viewAfter(view, file).graph.named(readTitle(title).name);
  const twin = parsed && view.whole.graph.counterpart(parsed);
  if (!twin) return;
  const where = twin.sources[0] ? `, in ${view.nameOf(twin.sources[0].path)}` : '';
  throw new Refusal(
    `The glossary has “${twin.name}” already${where}. For another sense, add a bracket, as in “${twin.name} (legal)”.`,
    placeOfConcept(twin),
  );
}

export function refuseUnrecognised(term: string, concept: Concept, { ignoredTerms, language }: Graph): void {
  const { terms } = buildGraph([{ path: '', concepts: [concept] }], ignoredTerms, language);
  const isMet = (ignored: readonly string[]): boolean =>
    new TermMatcher(terms, ignored, language).whole(term)?.terms.some(({ kind }) => kind !== 'avoided') ?? false;
  if (isMet(ignoredTerms)) return;
  const cause = isMet([])
    ? 'lens.ignoreTerms in the config lists it'
    : language.isFunctionWord(termKey(term))
      ? 'it is a function word, which nearly every sentence has'
      : 'it cannot occur in a text as whole words';
  throw new UserError(`“${term}” would never be recognised: ${cause}.`);
}

/** What a concept says, for comparing: without its line numbers, and without the synonyms that it is meant to gain. */
function meaningOf(concept: Concept, gained: string[] = []): object {
  return {
    ...concept,
    trueSynonyms: concept.trueSynonyms.filter((term) => !gained.includes(term)),
    hintedTerms: undefined,
    sources: concept.sources.map(({ path, anchor }) => [path, anchor]),
  };
}
