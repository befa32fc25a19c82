/** The few things in a report that are most worth doing, and how to do each without an editor. */
import { withCommas } from '../../core/text/counted';
import { hasCapital, termKey } from '../../core/text/fold';
import { joinPath } from '../../core/text/paths';
import { UserError } from '../../host/user-error';
import type { View } from '../../project/view';
import type { SurveyedSource } from '../adopt/survey';
import { gainOf } from '../adopt/wording';
import { planNewConcepts } from '../authoring/new-terms';
import { planSpellingRule } from '../authoring/spelling-rule';
import { documentAt } from '../documents';
import { instructionFor } from './glossary-change';
import type { AvoidedRow, FirstStep, Phrase, TerminologyReport, UndefinedRow, Uses, VariantRow } from './rows';
import { amount, series } from './wording';

const MOST_STEPS = 5;
/** More steps of one kind would only repeat the top rows of that list. */
const MOST_OF_A_KIND = 2;
/**
 * A lower-case spelling of a name is usually a typo. It is kept, as "npm" is, only if it is this many times as common.
 */
const LOWER_CASE_LEAD = 3;

type Lists = Pick<TerminologyReport, 'variants' | 'undefined' | 'avoided'>;

/** A possible step. Its instructions are slow to work out, so `step` is called only if it is chosen. */
interface Candidate {
  /** How many uses it would change. */
  gain: number;
  step: () => FirstStep | Promise<FirstStep>;
}

/**
 * Takes the top row of each list and then the second of each, ordering each round by the uses that it would change.
 * `unadopted` are the glossaries that the project has and does not use.
 */
export async function firstSteps(view: View, lists: Lists, unadopted: SurveyedSource[]): Promise<FirstStep[]> {
  const sources = unadopted.filter(({ concepts, rules }) => concepts + rules > 0);
  const toSettle = lists.variants.slice(0, MOST_OF_A_KIND);
  // Do not suggest defining a term whose spelling is to be settled, as that creates its concept. Suggest no definitions
  // at all if a glossary is waiting to be adopted, as it may have them.
  const settled = toSettle.flatMap(({ forms }) => forms.map(({ text }) => termKey(text)));
  const awaitsConcepts = sources.some(({ concepts }) => concepts > 0);
  const toDefine = awaitsConcepts ? [] : lists.undefined.filter(({ text }) => !settled.includes(termKey(text)));
  const toReplace = lists.avoided.filter(({ instead }) => instead.length > 0);
  const byGain = (a: Candidate, b: Candidate): number => b.gain - a.gain;
  const byList: Candidate[][] = [
    toReplace.map((row) => ({ gain: row.count - row.inSideFiles, step: () => replaceStep(row) })).sort(byGain),
    toSettle.map((row) => ({
      gain: row.forms.slice(1).reduce((sum, { count }) => sum + count, 0),
      step: () => settleStep(view, row),
    })),
    toDefine.map((row) => ({ gain: 0, step: () => defineStep(view, row) })),
  ];
  const rounds = Array.from({ length: MOST_OF_A_KIND }, (_, at) => byList.flatMap((list) => list[at] ?? []));
  const steps = sources.length > 0 ? [adoptStep(sources)] : [];
  for (const { step } of rounds.flatMap((round) => round.sort(byGain)).slice(0, MOST_STEPS - steps.length))
    steps.push(await step());
  return steps;
}

function adoptStep(sources: SurveyedSource[]): FirstStep {
  const largest = sources.reduce((a, b) => (b.concepts + b.rules > a.concepts + a.rules ? b : a));
  const others = sources.length > 1 ? ` and ${amount(sources.length - 1, 'other source')}` : '';
  const says = ['Adopt ', { path: largest.setting.path }, `${others}: ${gainOf(sources)}, not in use yet.`];
  return { kind: 'adopt', says, how: ['Run ', { code: 'terraphim-agent adopt' }, ', then run this report again.'] };
}

function replaceStep(row: AvoidedRow): FirstStep {
  const { text, instead, count, files, inIdentifiers, fixable, hints } = row;
  const wanted = series(
    instead.map((word) => [{ word }]),
    'or',
  );
  const inNames = inIdentifiers > 0 ? `, ${withCommas(inIdentifiers)} of them in identifiers` : '';
  const uses = `: ${amount(count, 'use')} in ${amount(files, 'file')}${inNames}.`;
  const fix = [{ code: 'terraphim-agent check --fix' }, ' fixes '];
  const list = [{ code: `terraphim-agent check${hints > 0 ? ' --hints' : ''}` }, ' lists '];
  const how =
    fixable === count
      ? [...fix, count === 1 ? 'it.' : 'them all.']
      : fixable > 0
        ? [...fix, `${withCommas(fixable)}, and `, ...list, 'the rest.']
        : [...list, count === 1 ? 'it, to change by hand.' : 'them, to change by hand.'];
  return { kind: 'avoided', row, says: ['Replace ', { word: text }, ' with ', ...wanted, uses], how };
}

async function settleStep(view: View, row: VariantRow): Promise<FirstStep> {
  const kept = formToKeep(row);
  const others = row.forms.filter((form) => form !== kept);
  const rivals = series(others.map(({ text, count }) => [`${withCommas(count)} for `, { word: text }]));
  const says = ['Settle on ', { word: kept.text }, `: ${amount(kept.count, 'use')}, against `, ...rivals, '.'];
  const how = await unlessRefused(async () => {
    const place = pathOf(view, kept);
    const { language } = documentAt(view, place)?.analyse() ?? view.at(place).graph;
    const spelling = { keep: kept.text, others: others.map(({ text }) => text), language };
    const { files, trial } = await planSpellingRule(view, place, spelling);
    const fix = { code: 'terraphim-agent check --fix' };
    if (!files[0]) return ['Run ', fix, '.'];
    const addsEntry = trial.graph.concepts.length > view.graph.concepts.length;
    return [...instructionFor(files[0], view.root, addsEntry), ', then run ', fix, '.'];
  });
  return { kind: 'variant', row, says, how };
}

/**
 * The commonest spelling. A tie goes to the one with fewer hyphens and spaces. Lower case has to beat all the spellings
 * with capitals together, since "NumPy" and "Numpy" both show that writers take the word for a name.
 */
function formToKeep({ forms }: VariantRow): Uses {
  const withCapitals = forms.reduce((sum, { text, count }) => sum + (hasCapital(text) ? count : 0), 0);
  const claimOf = ({ text, count }: Uses): number => (hasCapital(text) ? LOWER_CASE_LEAD * withCapitals : count);
  const piecesOf = ({ text }: Uses): number => text.split(/[- ]/).length;
  return forms.toSorted((a, b) => claimOf(b) - claimOf(a) || b.count - a.count || piecesOf(a) - piecesOf(b))[0]!;
}

async function defineStep(view: View, row: UndefinedRow): Promise<FirstStep> {
  const { text, count, files, aliases, definition } = row;
  const says = ['Define ', { word: text }, `: ${amount(count, 'use')} in ${amount(files, 'file')}.`];
  const source = definition && { path: definition.place.path, line: definition.place.range.start.line };
  const meaning = source ? [', and say what it means, as ', source, ' does.'] : [', and say what it means.'];
  const how = await unlessRefused(() => {
    const plan = planNewConcepts(view.at(pathOf(view, row)), [{ name: text, aliases }]);
    return [...instructionFor(plan.files[0]!, view.root, true), ...meaning];
  });
  return { kind: 'undefined', row, says, how };
}

/** The path of a document with a use, which decides the glossary and the language. */
function pathOf({ root }: View, { places: [first] }: Uses): string {
  return first ? joinPath(root, first.path) : root;
}

/**
 * The instructions, or the reason why the edit would be refused. That is set as code, since it may quote users' words.
 */
async function unlessRefused(how: () => Phrase | Promise<Phrase>): Promise<Phrase> {
  try {
    return await how();
  } catch (error) {
    if (error instanceof UserError) return ['This cannot be added to the glossary yet: ', { code: error.message }];
    throw error;
  }
}
