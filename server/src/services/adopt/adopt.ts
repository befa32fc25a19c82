/** Lists sources under `lens.glossaries`. No other file is written, and nothing that the config holds is changed. */
import { pathFrom } from '../../core/text/paths';
import { UserError } from '../../host/user-error';
import type { GlossarySetting } from '../../project/config/schema';
import { loadCandidate } from '../../project/glossary/candidate';
import type { Project } from '../../project/project';
import { addToSettings } from '../setup/settings';
import { contentsOf, givesNothing, type Contents } from './contents';
import type { SurveyedSource } from './survey';

/** Whether a person may be asked about it. */
export function isAdoptable({ state }: SurveyedSource): boolean {
  return state === 'new' || state === 'doubtful' || state === 'declined';
}

/**
 * Gives the config's path, if it was written. All that was on offer is noted as such, so that a source which the team
 * passed over, or takes out again, is not put back by the next run.
 */
export function adopt(project: Project, surveyed: SurveyedSource[], chosen: SurveyedSource[]): string | undefined {
  const offered = surveyed.filter(({ state }) => state === 'new' || state === 'doubtful');
  if (chosen.length === 0 && offered.every(({ state }) => state === 'doubtful')) return undefined;
  return addToSettings(project, {
    glossaries: chosen.map(({ setting }) => entryOf(setting)),
    offered: offered.map(({ setting }) => setting.path),
  });
}

/** For a file that somebody picked. */
export function adoptFile(project: Project, path: string): Contents & { config: string } {
  const view = project.view();
  const listed = pathFrom(view.root, path);
  const { files, problems } = loadCandidate(listed, view.config, view.files);
  const contents = contentsOf('', files, problems);
  if (givesNothing(contents)) {
    const advice = 'Write them as headings, as a table, or as "**Term**: definition" lines.';
    throw new UserError(problems[0]?.message ?? `${view.nameOf(path)} holds no terms. ${advice}`);
  }
  return { ...contents, config: addToSettings(project, { glossaries: [listed] }) };
}

function entryOf({ path, scope, language, link }: SurveyedSource['setting']): GlossarySetting | string {
  if (!scope?.length && !language && !link) return path;
  return { path, scope: scope?.length === 1 ? scope[0] : scope?.length ? scope : undefined, language, link };
}
