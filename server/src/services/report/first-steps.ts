/** The few things in a report that are most worth doing, and how to do each without an editor. */
import { editableSourceOf } from '../../core/features/authoring/editable';
import type { Concept } from '../../core/glossary/concept';
import { nameAsMarkdown, termList } from '../../core/glossary/formats/markdown/authoring';
import { withCommas } from '../../core/text/counted';
import { termKey } from '../../core/text/fold';
import { joinPath, pathFrom } from '../../core/text/paths';
import { UserError } from '../../host/user-error';
import type { View } from '../../project/view';
import type { SurveyedSource } from '../adopt/survey';
import { gainOf } from '../adopt/wording';
import { planNewConcepts } from '../authoring/new-terms';
import type { AvoidedRow, FirstStep, Phrase, TerminologyReport, UndefinedRow, Uses, VariantRow } from './rows';
import { amount, plainText, series } from './wording';

const MOST_STEPS = 5;
/** A definition takes longer to write than a rule. */
const MOST_DEFINITIONS = 3;

type Lists = Pick<TerminologyReport, 'variants' | 'undefined' | 'avoided'>;

/** A step that could be taken. Working out how costs time, so that waits until it is chosen. */
interface Candidate {
  /** How many uses it would change. */
  gain: number;
  step: () => FirstStep;
}

/**
 * The top row of each list, and then the rows that change the most. `unadopted` are the glossaries that the project
 * has and does not use.
 */
export function firstSteps(view: View, lists: Lists, unadopted: SurveyedSource[]): FirstStep[] {
  const sources = unadopted.filter(({ concepts, rules }) => concepts + rules > 0);
  // Settling a spelling makes a concept of it, and a glossary that is about to be adopted may well define any term.
  const toSettle = lists.variants.slice(0, MOST_STEPS).flatMap(({ forms }) => forms.map(({ text }) => termKey(text)));
  const awaitsConcepts = sources.some(({ concepts }) => concepts > 0);
  const toDefine = awaitsConcepts ? [] : lists.undefined.filter(({ text }) => !toSettle.includes(termKey(text)));
  const toReplace = lists.avoided.filter(({ instead }) => instead.length > 0);
  const byList: Candidate[][] = [
    toReplace.map((row) => ({ gain: row.count, step: () => replaceStep(row) })),
    lists.variants.map((row) => ({
      gain: row.forms.slice(1).reduce((sum, { count }) => sum + count, 0),
      step: () => settleStep(view, row),
    })),
    toDefine.slice(0, MOST_DEFINITIONS).map((row) => ({ gain: 0, step: () => defineStep(view, row) })),
  ];
  const byGain = (a: Candidate, b: Candidate): number => b.gain - a.gain;
  const candidates = [
    ...(sources.length > 0 ? [{ step: () => adoptStep(sources) }] : []),
    ...byList.flatMap((list) => list.slice(0, 1)).sort(byGain),
    ...byList.flatMap((list) => list.slice(1, MOST_STEPS)).sort(byGain),
  ];
  return candidates.slice(0, MOST_STEPS).map(({ step }) => step());
}

function worded(says: Phrase, how: Phrase): Pick<FirstStep, 'text' | 'says' | 'how'> {
  return { text: plainText(says), says, how };
}

function adoptStep(sources: SurveyedSource[]): FirstStep {
  const largest = sources.reduce((a, b) => (b.concepts + b.rules > a.concepts + a.rules ? b : a));
  const others = sources.length > 1 ? ` and ${amount(sources.length - 1, 'other source')}` : '';
  const says = ['Adopt ', { path: largest.setting.path }, `${others}: ${gainOf(sources)}, not in use yet.`];
  return { kind: 'adopt', ...worded(says, ['Run ', { code: 'terraphim-agent adopt' }, ', then this report again.']) };
}

function replaceStep(row: AvoidedRow): FirstStep {
  const { text, instead, count, files, inIdentifiers, fixable, hints } = row;
  const wanted = series(
    instead.map((word) => [{ word }]),
    'or',
  );
  const inNames = inIdentifiers > 0 ? `, ${withCommas(inIdentifiers)} of them in identifiers` : '';
  const uses = `: ${amount(count, 'use')} in ${amount(files, 'file')}${inNames}.`;
  const fix = [{ code: 'terraphim-agent check --fix' }, ' mends '];
  const list = [{ code: `terraphim-agent check${hints > 0 ? ' --hints' : ''}` }, ' lists '];
  const how =
    fixable === count
      ? [...fix, count === 1 ? 'it.' : 'them all.']
      : fixable > 0
        ? [...fix, `${withCommas(fixable)}, and `, ...list, 'the rest.']
        : [...list, count === 1 ? 'it, to change by hand.' : 'them, to change by hand.'];
  return { kind: 'avoided', row, ...worded(['Replace ', { word: text }, ' with ', ...wanted, uses], how) };
}

function settleStep(view: View, row: VariantRow): FirstStep {
  const [kept, ...others] = row.forms as [Uses, ...Uses[]];
  const rivals = series(others.map(({ text, count }) => [`${withCommas(count)} for `, { word: text }]));
  const says = ['Settle on ', { word: kept.text }, `: ${amount(kept.count, 'use')}, against `, ...rivals, '.'];
  const dropped = others.map(({ text }) => text);
  const how = [...adding(viewAt(view, kept), kept.text, 'avoid', dropped), ', then run '];
  return { kind: 'variant', row, ...worded(says, [...how, { code: 'terraphim-agent check --fix' }, '.']) };
}

function defineStep(view: View, row: UndefinedRow): FirstStep {
  const { text, count, files, aliases, definition } = row;
  const says = ['Define ', { word: text }, `: ${amount(count, 'use')} in ${amount(files, 'file')}.`];
  const source = definition && { path: definition.place.path, line: definition.place.range.start.line };
  const meaning = source ? [', and say what it means, as ', source, ' does.'] : [', and say what it means.'];
  return {
    kind: 'undefined',
    row,
    ...worded(says, [...adding(viewAt(view, row), text, 'aliases', aliases), ...meaning]),
  };
}

function viewAt(view: View, { places: [first] }: Uses): View {
  return first ? view.at(joinPath(view.root, first.path)) : view;
}

/** What to write where, so that a concept of this name lists these terms. */
function adding(view: View, name: string, list: 'avoid' | 'aliases', terms: string[]): Phrase {
  const directive = terms.length > 0 ? [{ code: `${list}:: ${termList(terms)}` }] : [];
  const { path, isNew, own } = entryFor(view, name) ?? {};
  const file = path === undefined ? 'the glossary' : { path: pathFrom(view.root, path) };
  if (isNew) {
    const lines = [{ code: `# ${nameAsMarkdown(name)}` }, ...directive].map((line) => [line]);
    return ['Create ', file, lines.length > 1 ? ' with the lines ' : ' with the line ', ...series(lines)];
  }
  const isTable = path !== undefined && view.graph.definedIn(path)[0]?.sources[0]?.layout === 'table-row';
  const cell = [{ code: termList(terms) }, ` in the column ${list === 'avoid' ? 'Avoid' : 'Aliases'}`];
  const listing = isTable ? cell : ['the line ', ...directive];
  if (own) return ['Give ', { word: own.name }, ' in ', file, ' ', ...listing];
  return ['Add ', { word: name }, ' to ', file, ...(terms.length > 0 ? [' with ', ...listing] : [])];
}

/** Where the editor would write it. Undefined if it would refuse. */
function entryFor(view: View, name: string): { path: string; isNew?: boolean; own?: Concept } | undefined {
  const own = view.graph.named(name);
  const source = own && editableSourceOf(own, view.graph);
  if (source) return { path: source.path, own };
  try {
    return planNewConcepts(view, [{ name }]).files[0];
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}
