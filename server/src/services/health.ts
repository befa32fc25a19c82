/** What `doctor` and `config validate` look at. */
import { DISK, statOf } from '../host/disk';
import { installedPath } from '../host/installation';
import { displayPath } from '../host/paths';
import type { Problem } from '../host/user-error';
import type { Project } from '../project/project';
import { loadGuard } from './gate/guard-rules';

export interface HealthCheck {
  name: string;
  status: 'ok' | 'warning' | 'error';
  message: string;
}

/** What is wrong with the config and with every role's glossary, each once, with the sources and with the guard. */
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

function guardFaults(root: string): HealthCheck[] {
  try {
    loadGuard(root);
    return [];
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
