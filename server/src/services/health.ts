import { statOf } from '../host/files';
import { displayPath } from '../host/paths';
import type { Problem } from '../host/user-error';
import type { Project } from '../project/project';
import { isAboutTrust } from './check/file-findings';

/** What is wrong with the config and with every role's glossary, each once. A lack of trust is no error. */
export async function allProblems(project: Project): Promise<{ message: string; isError: boolean }[]> {
  const { pickedRole } = project;
  const problems = new Map<string, Problem>();
  for (const role of project.roles) {
    project.pickedRole = role.name;
    await project.whenLoaded();
    for (const problem of project.problems) problems.set(problem.message, problem);
  }
  project.pickedRole = pickedRole;
  return Array.from(problems.values(), (problem) => ({ message: problem.message, isError: !isAboutTrust(problem) }));
}

/** The sources that a search would have to leave out. */
export function sourceProblems(project: Project): string[] {
  return project.roles.flatMap(({ name, haystacks, notices }) => {
    const missing = haystacks.filter(({ service, location }) => service === 'Ripgrep' && !statOf(location));
    return [
      ...missing.map(({ location }) => `${name}: there is no folder at ${displayPath(project.folder, location)}.`),
      ...notices.map(({ message }) => `${name}: ${message}`),
    ];
  });
}
