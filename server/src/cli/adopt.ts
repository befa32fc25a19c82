import type { Command } from 'commander';
import { templateName } from '../core/glossary/formats/pull-request-template';
import { counted } from '../core/text/counted';
import { UserError } from '../host/user-error';
import { isHome } from '../host/user-folders';
import { adopt, isAdoptable } from '../services/adopt/adopt';
import { survey, type SurveyedSource } from '../services/adopt/survey';
import { gainOf } from '../services/adopt/wording';
import { sourceJson, surveyLines } from './adopt/report';
import { ask, canAsk } from './support/ask';
import { withExamples } from './support/help';
import { isJson, oneLine, printLines, printResult, withProgress } from './support/output';
import { shownPath } from './support/paths';
import { openQuietly } from './support/project';

const NOTHING_FOUND =
  'No glossary or word list was found. To name one yourself, list it under lens.glossaries in .terraphim/config.json.';

export function define(command: Command): void {
  withExamples(command, 'terraphim-agent adopt', 'terraphim-agent adopt --yes')
    .option('-y, --yes', 'adopt what was found without asking')
    .action(run);
}

async function run({ yes = false }: { yes?: boolean }, command: Command): Promise<void> {
  const { project, view } = await openQuietly(command, { offline: true });
  if (isHome(view.root)) throw new UserError('The home folder is no project. Run adopt inside one.');
  const broken = view.config.problems.find(({ losesGlossary, needsTrust }) => losesGlossary && !needsTrust);
  if (broken) throw new UserError(broken.message);

  const sources = await withProgress('Looking for glossaries and word lists…', survey(view));
  if (!isJson()) printLines(sources.length > 0 ? surveyLines(view, sources) : [NOTHING_FOUND]);
  const asks = !yes && !isJson() && canAsk() && sources.some(isAdoptable);
  const chosen = yes ? sources.filter(isNew) : asks ? await choose(sources) : undefined;
  const config = chosen && adopt(project, sources, chosen);
  const listed = sources.map((source) => sourceJson(view, source, chosen?.includes(source) === true));
  printResult({ config: config ?? null, sources: listed }, () =>
    sources.length > 0 ? ['', ...outcomeLines(sources, chosen, config)] : [],
  );
}

function isNew({ state }: SurveyedSource): boolean {
  return state === 'new';
}

/** Undefined if the answer is to change nothing. */
async function choose(sources: SurveyedSource[]): Promise<SurveyedSource[] | undefined> {
  const fresh = sources.filter(isNew);
  const question =
    fresh.length > 0
      ? `Adopt the ${counted(fresh.length, 'source')} marked +? [y]es, [c]hoose one by one, or [N]o:`
      : 'Choose among those that were passed over? [c]hoose one by one, or [N]o:';
  const answer = await ask(`\n${question}`);
  if (isYes(answer) && fresh.length > 0) return fresh;
  if (!['c', 'choose'].includes(answer)) return undefined;
  const chosen: SurveyedSource[] = [];
  for (const source of sources.filter(isAdoptable))
    if (isYes(await ask(`Adopt ${oneLine(source.setting.path)}? [y/N]:`))) chosen.push(source);
  return chosen;
}

function isYes(answer: string): boolean {
  return answer === 'y' || answer === 'yes';
}

function outcomeLines(sources: SurveyedSource[], chosen: SurveyedSource[] = [], config?: string): string[] {
  if (config === undefined)
    return [
      sources.some(isNew) ? 'Nothing was changed. --yes adopts those marked +.' : 'There is nothing new to adopt.',
    ];
  const file = oneLine(shownPath(config));
  if (chosen.length === 0) return [`Nothing was adopted. ${file} notes what was offered.`];
  return [
    `Adopted ${counted(chosen.length, 'source')}, with ${gainOf(chosen)}. Review ${file}, and commit it.`,
    chosen.every(({ concepts, rules }) => concepts + rules === 0)
      ? `Next, \`terraphim-agent validate --checklist ${oneLine(templateName(chosen[0]!.setting.path))}\` holds a description to its template.`
      : 'Next, `terraphim-agent check` holds your documents to them.',
  ];
}
