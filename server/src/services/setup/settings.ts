/** Changes to a project's config. Each returns the path of the file that it wrote. */
import { appending, appendingAll, editJsonFile } from '../../host/json-file';
import { UserError } from '../../host/user-error';
import { CONFIG_VERSION, type GlossarySetting } from '../../project/config/schema';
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

/** Adds to the lists that the team shares. A value that a list has already is not added again. */
export function addToSettings(
  project: Project,
  additions: Partial<Record<'ignoreTerms' | 'glossaries' | 'offered', (string | GlossarySetting)[]>>,
): string {
  const file = projectConfigPath(project.config.root);
  project.view().confinement.assertWritable(file);
  const lists = Object.entries(additions).flatMap(([list, values]) => {
    const known = (project.config.lens[list] ?? []) as unknown[];
    const added = values.filter((value) => !known.includes(value));
    return added.length > 0 ? [{ at: ['lens', list], added }] : [];
  });
  if (lists.length > 0) {
    editJsonFile(file, (current) => [
      ...(current.lens ? [] : [[['lens'], { version: CONFIG_VERSION }] satisfies [string[], unknown]]),
      ...lists.flatMap(({ at, added }) => appendingAll(current, at, added)),
    ]);
  }
  project.reload();
  return file;
}
