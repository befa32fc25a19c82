import path from 'node:path';
import { statOf } from '../../host/disk';
import { resolvePath } from '../../host/paths';

export const PROGRAM = 'terraphim-agent';

/**
 * Whether a host can be expected to find Lens by its name. That is not so if it is only in a folder that npm or the
 * editor's terminal added to the PATH of this one run.
 */
export function isLensOnPath(): boolean {
  const { PATH = '', TERRAPHIM_LAUNCHER } = process.env;
  const ofEditor = TERRAPHIM_LAUNCHER && resolvePath(TERRAPHIM_LAUNCHER, '..');
  const file = process.platform === 'win32' ? `${PROGRAM}.cmd` : PROGRAM;
  return PATH.split(path.delimiter)
    .filter((folder) => path.isAbsolute(folder))
    .map((folder) => resolvePath(folder))
    .filter((folder) => folder !== ofEditor && !folder.endsWith('/node_modules/.bin'))
    .some((folder) => statOf(`${folder}/${file}`));
}
