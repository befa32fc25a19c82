/** Lists sources under `lens.glossaries`, and terms under `lens.links.never`. No other file is written, and nothing that the config holds is changed. */
import { compareText } from '../../core/text/fold';
import { pathFrom } from '../../core/text/paths';
import { UserError } from '../../host/user-error';
import { loadCandidate } from '../../project/glossary/candidate';
import type { Project } from '../../project/project';
import { addToSettings } from '../setup/settings';
import { contentsOf, givesNothing, type Contents } from './contents';
import type { LearnedTerm } from './never-linked';
import { entryOf, type SurveyedSource } from './survey';

/** Whether a person may be asked about it. */
export function isAdoptable({ state }: SurveyedSource): boolean {
  return state === 'new' || state === 'doubtful' || state === 'declined';
}

export function isNew({ state }: SurveyedSource): boolean {
  return state === 'new';
}

export interface Choice {
  sources: SurveyedSource[];
  /** The terms for `lens.links.never` that were learned with these sources. */
  terms: LearnedTerm[];
  takesTerms: boolean;
}

/**
 * Returns the config's path, if it was written. It also records everything that was offered, so that the next run does
 * not put back a source or a term that the team declined or removed.
 */
export function adopt(project: Project, surveyed: SurveyedSource[], choice: Choice): string | undefined {
  const offered = surveyed.filter(({ state }) => state === 'new' || state === 'doubtful');
  const terms = choice.terms.map(({ term }) => term).sort(compareText);
  if (choice.sources.length + terms.length === 0 && !offered.some(isNew)) return undefined;
  return addToSettings(project, {
    glossaries: choice.sources.map(entryOf),
    offered: offered.map(({ setting }) => setting.path),
    'links.never': choice.takesTerms ? terms : [],
    'links.offered': terms,
  });
}

/** Adopts one file that a user picked. */
export function adoptFile(project: Project, path: string): Contents & { config: string } {
  const view = project.view();
  const listed = pathFrom(view.root, path);
  const { files, problems } = loadCandidate(listed, view.config, view.files);
  const contents = contentsOf('', files, problems);
  if (givesNothing(contents)) {
    const advice = 'Write them as headings, as a table, or as "**Term**: definition" lines.';
    throw new UserError(problems[0]?.message ?? `${view.nameOf(path)} has no terms. ${advice}`);
  }
  return { ...contents, config: addToSettings(project, { glossaries: [listed] }) };
}
