import { languageSettingsOf } from '../../core/search/file-languages';
import { parseExtensions } from '../../core/search/query';
import { isInside } from '../../host/paths';
import type { Project } from '../../project/project';
import type { Haystack, Role } from '../../project/role';
import type { Workspace } from '../../project/workspace';
import type { Scope } from './scope';

/** The role's folders inside the workspace folder, or all of it if there are none; its other folders on request. */
export function scopeOf(workspace: Workspace, project: Project, role: Role, outside: boolean): Scope {
  const { folder } = project;
  const roots = rootsOf(role);
  const inside = roots.flatMap((root) => {
    if (isInside(folder, root.location)) return root;
    return isInside(root.location, folder) ? { ...root, location: folder } : [];
  });
  return {
    folder,
    roots: [
      ...(inside.length ? inside : [{ location: folder, extensions: [] }]),
      ...roots.filter(({ location }) => outside && !isInside(folder, location)),
    ],
    root: project.config.root,
    exclude: project.config.lens.exclude ?? [],
    languages: languageSettingsOf(project.view(role.name).graph, project.config.root),
    ripgrepPath: workspace.options.ripgrepPath,
    reported: workspace.receivesFileEvents,
  };
}

/** The given paths, else the role's folders wherever they are. A role that names no source at all has the project. */
export function ownRoots({ folder }: Project, role: Role, paths?: string[]): Scope['roots'] {
  if (!paths && role.haystacks.length > 0) return rootsOf(role);
  return (paths ?? [folder]).map((location) => ({ location, extensions: [] }));
}

export function outsideFolders({ folder }: Project, role: Role): string[] {
  return [...new Set(localHaystacks(role).map(({ location }) => location))].filter((at) => !isInside(folder, at));
}

function rootsOf(role: Role): Scope['roots'] {
  return localHaystacks(role).map(({ location, parameters }) => ({ location, extensions: extensionsOf(parameters) }));
}

function localHaystacks(role: Role): Haystack[] {
  return role.haystacks.filter(({ service }) => service === 'Ripgrep');
}

/** Terraphim's config has three keys for this. */
function extensionsOf({ extensions, extension, type }: Haystack['parameters']): string[] {
  return parseExtensions(extensions ?? extension ?? (/^(?:markdown|md)$/i.test(type ?? '') ? 'md,markdown' : ''));
}
