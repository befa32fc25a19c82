import { readdirSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { isGlossaryName } from '../../core/glossary/formats/index';
import { statOf } from '../../host/files';
import { resolvePath } from '../../host/paths';
import type { GraphSources } from '../role';

export function userConfigFolder(): string {
  return resolvePath(process.env.XDG_CONFIG_HOME || path.join(os.homedir(), '.config'), 'terraphim');
}

export function projectConfigPath(root: string): string {
  return resolvePath(root, '.terraphim/config.json');
}

/** `~/.terraphim` is where Terraphim AI keeps its data, so the home folder is never a project. */
export function isHome(folder: string): boolean {
  return folder === resolvePath(os.homedir());
}

export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}

/** The graph that a project has with no config. The folders need not exist. */
export function foundGraph(root: string): GraphSources {
  return {
    folders: (isHome(root) ? ['kg'] : ['.terraphim/kg', 'kg']).map((folder) => resolvePath(root, folder)),
    glossaries: [root, resolvePath(root, 'docs')].flatMap((folder) =>
      namesIn(folder)
        .filter(isGlossaryName)
        .map((name) => resolvePath(folder, name)),
    ),
    configured: false,
  };
}

export function exists({ folders, glossaries }: GraphSources): boolean {
  return glossaries.length > 0 || folders.some((folder) => statOf(folder)?.isDirectory());
}

/** The nearest folder, up to the git root, that has a config or a graph. */
export function findProjectRoot(from: string): string | undefined {
  for (let folder = from; !isHome(folder); folder = resolvePath(folder, '..')) {
    if (statOf(`${folder}/.terraphim`) || exists(foundGraph(folder)) || statOf(`${folder}/.git`)) return folder;
    if (folder === resolvePath(folder, '..')) break;
  }
  return undefined;
}
