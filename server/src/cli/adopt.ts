import type { Command } from 'commander';
import { templateName } from '../core/glossary/formats/pull-request-template';
import { counted } from '../core/text/counted';
import { UserError } from '../host/user-error';
import { isHome } from '../host/user-folders';
import type { View } from '../project/view';
import { adopt, isAdoptable, isNew, type Choice } from '../services/adopt/adopt';
import { learnNeverLinked, type LearnedTerm } from '../services/adopt/never-linked';
import { survey, type SurveyedSource } from '../services/adopt/survey';
import { gainOf, lessonOf, neverLinkedGainOf } from '../services/adopt/wording';
import { lessonLines, sourceJson, surveyLines } from './adopt/report';
import { ask, canAsk } from './support/ask';
import { withExamples } from './support/help';
import { isJson, oneLine, printLines, printResult, withProgress } from './support/output';
import { shownPath } from './support/paths';
import { openQuietly } from './support/project';

const NO_GLOSSARY = [
  'No glossary or word list was found. Run `terraphim-agent report` to see which terms to start one with.',
  'If the project does have one, list it under lens.glossaries in .terraphim/config.json.',
];

export function define(command: Command): void {
  withExamples(command, 'terraphim-agent adopt', 'terraphim-agent adopt --yes')
    .option('-y, --yes', 'adopt what was found without asking')
    .action(run);
}

async function run({ yes = false }: { yes?: boolean }, command: Command): Promise<void> {
  const { project, view } = await openQuietly(command, { offline: true });
  if (isHome(view.root)) throw new UserError('The home folder is not a project. Run adopt in your project’s folder.');
  const broken = view.config.problems.find(({ losesGlossary, needsTrust }) => losesGlossary && !needsTrust);
  if (broken) throw new UserError(broken.message);

  const sources = await withProgress('Looking for glossaries and word lists…', survey(view));
  const fresh = sources.filter(isNew);
  const offer: Choice = { sources: fresh, terms: await learn(view, fresh), takesTerms: true };
  const lines = [...surveyLines(view, sources), ...lessonLines(offer.terms)];
  if (!isJson()) printLines(lines);
  const asks = !yes && !isJson() && canAsk() && (sources.some(isAdoptable) || offer.terms.length > 0);
  const choice = yes ? offer : asks ? await choose(view, sources, offer) : undefined;
  const config = choice && adopt(project, sources, choice);
  const json = {
    config: config ?? null,
    sources: sources.map((source) => sourceJson(view, source, choice?.sources.includes(source) === true)),
    never_linked: offer.terms.map(({ term, pages, linked, reason }) => ({
      term,
      pages,
      linked,
      reason,
      state: choice ? 'adopted' : 'new',
    })),
  };
  printResult(json, () => [
    ...(lines.length > 0 ? ['', ...(choice && config ? outcomeLines(choice, config) : [unchangedLine(offer)])] : []),
    ...(sources.every(isOnlyChecklist) ? NO_GLOSSARY : []),
  ]);
}

function learn(view: View, sources: SurveyedSource[]): Promise<LearnedTerm[]> {
  return withProgress('Reading how the pages link their terms…', learnNeverLinked(view, sources));
}

/** Asks the user what to adopt. Undefined if the answer is to change nothing. */
async function choose(view: View, surveyed: SurveyedSource[], offer: Choice): Promise<Choice | undefined> {
  const marked = [
    ...(offer.sources.length > 0 ? [counted(offer.sources.length, 'source')] : []),
    ...(offer.terms.length > 0 ? [counted(offer.terms.length, 'term')] : []),
  ];
  const question =
    marked.length > 0
      ? `Adopt the ${marked.join(' and the ')} marked +? [y]es, [c]hoose one by one, or [N]o:`
      : 'Choose among the skipped sources? [c]hoose one by one, or [N]o:';
  const answer = await ask(`\n${question}`);
  if (isYes(answer) && marked.length > 0) return offer;
  if (!['c', 'choose'].includes(answer)) return undefined;
  const sources: SurveyedSource[] = [];
  for (const source of surveyed.filter(isAdoptable))
    if (isYes(await ask(`Adopt ${oneLine(source.setting.path)}? [y/N]:`))) sources.push(source);
  const isAsOffered = sources.length === offer.sources.length && sources.every(isNew);
  const terms = isAsOffered ? offer.terms : await learn(view, sources);
  const takesTerms = terms.length > 0 && isYes(await ask(`Adopt ${oneLine(lessonOf(terms))}? [y/N]:`));
  return { sources, terms, takesTerms };
}

function isOnlyChecklist({ concepts, rules, checklists }: SurveyedSource): boolean {
  return checklists > 0 && concepts + rules === 0;
}

function isYes(answer: string): boolean {
  return answer === 'y' || answer === 'yes';
}

function unchangedLine({ sources, terms }: Choice): string {
  return sources.length + terms.length > 0
    ? 'Nothing was changed. Run it with --yes to adopt everything marked +.'
    : 'There is nothing new to adopt.';
}

function outcomeLines({ sources: chosen, terms, takesTerms }: Choice, config: string): string[] {
  const file = oneLine(shownPath(config));
  const gains = [
    ...(chosen.length > 0 ? [`${counted(chosen.length, 'source')}, with ${gainOf(chosen)}`] : []),
    ...(takesTerms && terms.length > 0 ? [neverLinkedGainOf(terms)] : []),
  ];
  if (gains.length === 0)
    return [`Nothing was adopted. ${file} records what was offered, so that it is not offered again.`];
  const adopted = `Adopted ${gains.join(', and ')}. Review ${file}, and commit it.`;
  if (chosen.length === 0) return [adopted];
  return [
    adopted,
    chosen.every(isOnlyChecklist)
      ? `To check a pull request's description against the template, pipe it to \`terraphim-agent validate --checklist ${oneLine(templateName(chosen[0]!.setting.path))}\`.`
      : 'Next, run `terraphim-agent report` to see what to do first, or `terraphim-agent check` to list the warnings.',
  ];
}
