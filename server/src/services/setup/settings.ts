/** Changes to a project's config. Each returns the path of the file that it wrote. */
import { appending, editJsonFile } from '../../host/json-file';
import { UserError } from '../../host/user-error';
import { CONFIG_VERSION } from '../../project/config/schema';
import { TRUST_ADVICE } from '../../project/confinement';
import { projectConfigPath } from '../../project/locations';
import type { Project } from '../../project/project';
import type { Service } from '../../project/role';

export function addHaystack(project: Project, haystack: { service: Service; location: string }): string {
  const { name, definedAt } = project.role();
  const { file, path } = definedAt ?? { file: projectConfigPath(project.config.root), path: ['roles', name] };
  if (!project.config.trusted && file !== project.config.userPath)
    throw new UserError(`This project is not trusted. ${TRUST_ADVICE}`);
  editJsonFile(file, (current) => [appending(current, [...path, 'haystacks'], haystack)]);
  project.reload();
  return file;
}

/** Adds to a list that the team shares. */
export function addToSettings(project: Project, list: 'ignoreTerms' | 'glossaries', value: string): string {
  const file = projectConfigPath(project.config.root);
  project.view().confinement.assertWritable(file);
  if (!project.config.lens[list]?.includes(value)) {
    editJsonFile(file, (current) => [
      ...(current.lens ? [] : [[['lens'], { version: CONFIG_VERSION }] satisfies [string[], unknown]]),
      appending(current, ['lens', list], value),
    ]);
  }
  project.reload();
  return file;
}
