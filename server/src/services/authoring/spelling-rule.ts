/**
 * Plans the rule that prefers one form of a word to the others. It goes on the concept that has the word, or on a new
 * one.
 */
import { editableSourceOf } from '../../core/features/authoring/editable';
import { rivalsOf } from '../../core/features/authoring/rivals';
import { ruleEdits, titleUnder, type Spelling } from '../../core/features/authoring/spelling';
import { levelOf } from '../../core/features/diagnostics/concept-rules';
import type { Concept } from '../../core/glossary/concept';
import type { Graph } from '../../core/glossary/graph';
import { matcherOf } from '../../core/match/graph-matcher';
import { wantedFor } from '../../core/match/swaps';
import { followedBy } from '../../core/text/edits';
import { termKey } from '../../core/text/fold';
import { LineIndex } from '../../core/text/lines';
import { applyEdits } from '../../core/text/span';
import { trialView, wholeTrialView } from '../../project/trial-view';
import type { View } from '../../project/view';
import { followInDocuments } from './follow-links';
import { filesAfter } from './moved-files';
import { tryNewName } from './new-name';
import { planApart, planNewConcepts } from './new-terms';
import { refuseUnsafeEdit, type FileEdit, type Plan } from './plan';
import { refuseSideEffects } from './read-back';
import { placeOfConcept, Refusal } from './refusal';
import { refuseLastingName } from './rename';
import { whyListed, wordsFor } from './taken';

export interface RulePlan extends Plan {
  /** The whole project as it will be, with the files' new text. */
  trial: View;
}

/**
 * `place` is a document or a folder to which the rule must apply. The plan's first file is the one that gets the rule.
 */
export async function planSpellingRule(
  whole: View,
  place: string,
  spelling: Spelling,
  signal?: AbortSignal,
): Promise<RulePlan> {
  const view = whole.at(place);
  const objection = whyListed(view, spelling.keep);
  if (objection) throw objection;
  const owner = ownerOf(view, spelling);
  const title = owner ? titleUnder(spelling, owner.name) : spelling.keep;
  const { file, name } = homeOfRule(view, owner, title, spelling);
  const withRule = addRule(view, file, name, title, spelling, !owner);

  const rule = withRule.edits.length > 0 ? [withRule] : [];
  const renamed = name === title ? { files: [] } : await planTitle(viewAfter(whole, rule), place, name, title, signal);
  const files = inSequence(rule, renamed.files);
  for (const { path, lines } of files) refuseUnsafeEdit(view, path, lines.text);
  const trial = viewAfter(whole, files, file.path);
  refuseUnlessEnforced(trial.at(place), title, spelling, owner);
  return { ...renamed, files, trial };
}

/**
 * The concept that has one of the forms. Throws if the forms belong to several concepts, or one is avoided in favour of
 * another word.
 */
function ownerOf(view: View, { keep, others, language }: Spelling): Concept | undefined {
  const claims = [keep, ...others].flatMap((form) => rivalsOf(form, view.graph).map((term) => ({ form, term })));
  const keys = [keep, ...others].map(termKey);
  const retired = claims.find(
    ({ term }) => term.kind === 'avoided' && !keys.includes(termKey(wantedFor(term, language))),
  );
  if (retired) throw new Refusal(wordsFor(retired.form, retired.term, view), placeOfConcept(retired.term.concept));
  const binding = claims.filter(({ form, term }) => form !== keep || term.kind === 'avoided');
  const owner = (claims.find(({ term }) => term.kind === 'name') ?? binding[0] ?? claims[0])?.term.concept;
  const rival = binding.find(({ term }) => term.concept !== owner);
  if (!rival) return owner;
  const message = `${wordsFor(rival.form, rival.term, view)} A rule on ${owner!.name} would contradict that.`;
  throw new Refusal(message, placeOfConcept(rival.term.concept));
}

/** The file whose entry `name` takes the rule, with the edit that makes that entry if it is new. */
function homeOfRule(
  view: View,
  owner: Concept | undefined,
  title: string,
  { others }: Spelling,
): { file: FileEdit; name: string } {
  const source = owner && editableSourceOf(owner, view.graph);
  // A read-only entry cannot be renamed, but a new page is merged with it if their names differ only in case or
  // hyphens.
  if (owner && termKey(title) !== termKey(owner.name)) refuseLastingName(view, owner);
  if (source)
    return { file: { path: source.path, lines: new LineIndex(view.read(source.path)), edits: [] }, name: owner.name };
  const { files } = owner
    ? planApart(view, owner, { name: title, aliases: [] }, `Avoid “${others[0]}” there.`)
    : planNewConcepts(view, [{ name: title }]);
  return { file: files[0]!, name: title };
}

function addRule(
  view: View,
  file: FileEdit,
  name: string,
  title: string,
  spelling: Spelling,
  isNew: boolean,
): FileEdit {
  const { path, lines } = file;
  const text = applyEdits(lines.text, file.edits);
  const entry = { text, path, name, authoring: trialView(view, path, text).loaded.files[0]!.format!.authoring! };
  const withRule = { ...file, edits: followedBy(lines.text, file.edits, ruleEdits(entry, spelling, { title, isNew })) };
  if (withRule.edits.length > 0) refuseSideEffects(view, withRule, name);
  return withRule;
}

/** Renames the concept, with its links and `related::` lines, but does not move its file. */
async function planTitle(view: View, place: string, name: string, title: string, signal?: AbortSignal): Promise<Plan> {
  const concept = view.graph.counterpart(view.at(place).graph.named(name)!)!;
  const { anchors } = tryNewName(view, concept, title, []);
  const relocation = { moves: [], names: new Map([[concept, title]]), anchors };
  const { files, stranded } = await followInDocuments(view, relocation, signal);
  return { files, omissions: stranded };
}

function inSequence(first: FileEdit[], second: FileEdit[]): FileEdit[] {
  const later = new Map(second.map((file) => [file.path, file.edits]));
  return [
    ...first.map((file) => ({ ...file, edits: followedBy(file.lines.text, file.edits, later.get(file.path) ?? []) })),
    ...second.filter(({ path }) => !first.some((file) => file.path === path)),
  ];
}

/** `home` is a file of the glossary, though the graph may not have it yet. */
function viewAfter({ whole }: View, files: FileEdit[], home?: string): View {
  const inGlossary = files.flatMap(({ path }) => (path === home || whole.graph.file(path) ? path : []));
  return wholeTrialView(whole, filesAfter(whole.files, files, []), inGlossary);
}

/** Throws unless each dropped form is then reported, with the kept one as its fix, and the kept one is not. */
function refuseUnlessEnforced(view: View, title: string, { keep, others, language }: Spelling, owner?: Concept): void {
  const graph = view.graph.inLanguage(language);
  const concept = graph.named(title);
  const refuse = (cause: string): never => {
    throw new Refusal(`No rule was written. ${cause}`, owner && placeOfConcept(owner));
  };
  if (!concept) return refuse(`The glossary would not read “${title}” here.`);
  if (view.context.severities['avoided-term'] === 'off') refuse('The config turns avoided-term off.');
  if (!levelOf('avoided-term', [concept], view.context)) refuse(`${concept.name} has its severity off.`);
  if (matcherOf(graph).whole(keep)?.terms[0]!.kind === 'avoided') refuse(`“${keep}” would get a warning too.`);
  for (const form of others) {
    const cause = whyNotEnforced(form, keep, concept, graph);
    if (cause) refuse(cause);
  }
}

function whyNotEnforced(form: string, keep: string, concept: Concept, graph: Graph): string | undefined {
  if (graph.ignoredTerms.some((ignored) => termKey(ignored) === termKey(form)))
    return `“${form}” would get no warning, as lens.ignoreTerms in the config lists it.`;
  if ([concept.name, ...concept.trueSynonyms, ...concept.topicTerms].includes(form))
    return `“${form}” is a term of ${concept.name} in a place that Lens does not change. Take it out there first.`;
  const term = matcherOf(graph).whole(form)?.terms[0];
  if (term?.kind !== 'avoided') return `Lens cannot tell “${form}” from “${keep}” in a text.`;
  const wanted = wantedFor(term, graph.language);
  return wanted === keep
    ? undefined
    : `These words belong to ${concept.name}, so a warning would ask for “${wanted}”. Write that, or rename the concept first.`;
}
