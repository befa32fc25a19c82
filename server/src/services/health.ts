/** What `doctor` and `config validate` look at. */
import { DISK, statOf } from '../host/disk';
import { installedPath } from '../host/installation';
import { displayPath } from '../host/paths';
import type { Problem } from '../host/user-error';
import type { Project } from '../project/project';
import type { View } from '../project/view';
import { sourcesToAdopt } from './adopt/survey';
import { unanchoredProblems } from './adopt/unanchored';
import { gainOf } from './adopt/wording';
import { loadGuard } from './gate/guard-rules';
import { leftOutOf } from './left-out';

export interface HealthCheck {
  name: string;
  status: 'ok' | 'warning' | 'error';
  message: string;
}

/** The faults in the config, the roles' glossaries, the search sources and the guard. Each is listed once. */
export async function projectFaults(project: Project): Promise<HealthCheck[]> {
  const problems = new Map<string, Problem>();
  for (const { name } of project.roles)
    for (const problem of (await project.loadedView(name)).problems) problems.set(problem.message, problem);
  const ofLoading = Array.from(problems.values(), ({ message, needsTrust, isAdvice }): HealthCheck => ({
    name: 'loading',
    status: needsTrust || isAdvice ? 'warning' : 'error',
    message,
  }));
  const ofSources = sourceFaults(project).map((message): HealthCheck => ({
    name: 'source',
    status: 'warning',
    message,
  }));
  return [...ofLoading, ...ofSources, ...guardFaults(project.folder)];
}

/** What could be adopted, and how many entries of the sources in use are left out. */
export async function adoptionChecks(view: View): Promise<HealthCheck[]> {
  const checks: HealthCheck[] = [];
  // If ripgrep does not run, `ripgrepHealth` reports that.
  const sources = await sourcesToAdopt(view).catch(() => []);
  if (sources.length > 0) {
    const paths = sources.map(({ setting }) => setting.path);
    const named = paths.length > 4 ? `${paths.slice(0, 3).join(', ')} and ${paths.length - 3} more` : paths.join(', ');
    const message = `\`terraphim-agent adopt\` would add ${gainOf(sources)}, from ${named}.`;
    checks.push({ name: 'adopt', status: 'warning', message });
  }
  const { length } = leftOutOf(view.loaded.files);
  if (length > 0) {
    const message = `Lens skips ${length} of the sources’ entries and pages. \`terraphim-agent check --hints\` lists them.`;
    checks.push({ name: 'left out', status: 'ok', message });
  }
  for (const { path, message } of unanchoredProblems(view.loaded.files))
    checks.push({ name: 'anchors', status: 'ok', message: `${view.nameOf(path!)}: ${message}` });
  return checks;
}

function guardFaults(root: string): HealthCheck[] {
  try {
    return loadGuard(root).problems.map(({ message }) => ({ name: 'guard', status: 'warning', message }));
  } catch (error) {
    const message = `${(error as Error).message} Until then the guard blocks every command.`;
    return [{ name: 'guard', status: 'warning', message }];
  }
}

export async function ripgrepHealth(): Promise<HealthCheck> {
  try {
    await DISK.list(installedPath('templates'));
    return { name: 'ripgrep', status: 'ok', message: 'it runs' };
  } catch (error) {
    return { name: 'ripgrep', status: 'error', message: (error as Error).message };
  }
}

/** The sources that a search would have to leave out. */
function sourceFaults(project: Project): string[] {
  return project.roles.flatMap(({ name, haystacks, notices }) => {
    const missing = haystacks.filter(({ service, location }) => service === 'Ripgrep' && !statOf(location));
    return [
      ...missing.map(({ location }) => `${name}: there is no folder at ${displayPath(project.folder, location)}.`),
      ...notices.map(({ message }) => `${name}: ${message}`),
    ];
  });
}
