/** Changes to a project's config. Each returns the path of the file that it wrote. */
import { valueAt } from '../../core/text/json';
import { appendingAll, editJsonFile, isObject } from '../../host/json-file';
import { UserError } from '../../host/user-error';
import { CONFIG_VERSION, type GlossarySetting } from '../../project/config/schema';
import { TRUST_ADVICE } from '../../project/confinement';
import { projectConfigPath } from '../../project/locations';
import type { Project } from '../../project/project';
import type { Service } from '../../project/role';

/** Adds a remote source to the selected role, unless it has one of that service. */
export function addHaystack(project: Project, haystack: { service: Service; location: string }): string {
  // The last call's write may not have been noticed yet.
  project.reload();
  const { name, definedAt, haystacks } = project.role();
  const { file, path } = definedAt ?? { file: projectConfigPath(project.config.root), path: ['roles', name] };
  if (!project.config.trusted && file !== project.config.userPath)
    throw new UserError(`This project is not trusted. ${TRUST_ADVICE}`);
  if (haystacks.some(({ service }) => service === haystack.service)) return file;
  // A role that names no source searches the whole project, and must go on doing so.
  const added = definedAt && haystacks.length > 0 ? [haystack] : [{ service: 'Ripgrep', location: '.' }, haystack];
  editJsonFile(file, (current) => appendingAll(current, [...path, 'haystacks'], added));
  project.reload();
  return file;
}

type SharedList = 'ignoreTerms' | 'glossaries' | 'offered' | 'links.never' | 'links.offered';

/** Adds to the lists that the team shares. A value that a list has already is not added again. */
export function addToSettings(
  project: Project,
  additions: Partial<Record<SharedList, (string | GlossarySetting)[]>>,
): string {
  const file = projectConfigPath(project.config.root);
  project.view().confinement.assertWritable(file);
  const lists = Object.entries(additions).flatMap(([list, values]) => {
    const at = ['lens', ...list.split('.')];
    const known = (valueAt(project.config, ...at) ?? []) as unknown[];
    const added = values.filter((value) => !known.includes(value));
    return added.length > 0 ? [{ at, added }] : [];
  });
  if (lists.length > 0) {
    editJsonFile(file, (current) => {
      const inLinks = lists.filter(({ at }) => at[1] === 'links');
      const links = valueAt(current, 'lens', 'links');
      const isList = (at: string[]): boolean => Array.isArray(valueAt(current, ...at) ?? []);
      const wrong = inLinks.find(({ at }) => !isObject(links ?? {}) || !isList(at));
      if (wrong) {
        const advice = 'Write it as "links": { "never": ["a term"] }, and try again.';
        throw new UserError(`${wrong.at.join('.')} in ${project.view().nameOf(file)} is not a list. ${advice}`);
      }
      const parents: [string[], unknown][] = [];
      if (!current.lens) parents.push([['lens'], { version: CONFIG_VERSION }]);
      if (inLinks.length > 0 && links === null) parents.push([['lens', 'links'], {}]);
      return [...parents, ...lists.flatMap(({ at, added }) => appendingAll(current, at, added))];
    });
  }
  project.reload();
  return file;
}
