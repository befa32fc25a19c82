import os from 'node:os';
import path from 'node:path';
import { resolvePath } from './paths';

export function userConfigFolder(): string {
  return resolvePath(process.env.XDG_CONFIG_HOME || path.join(os.homedir(), '.config'), 'terraphim');
}

/** The folder for files that can be downloaded again. */
export function cacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const ofSystem: Partial<Record<NodeJS.Platform, string>> = {
    darwin: 'Library/Caches',
    win32: LOCALAPPDATA || 'AppData/Local',
  };
  return resolvePath(os.homedir(), XDG_CACHE_HOME || (ofSystem[process.platform] ?? '.cache'), 'terraphim');
}

/** `~/.terraphim` is where Terraphim AI keeps its data, so the home folder is never a project. */
export function isHome(folder: string): boolean {
  return folder === resolvePath(os.homedir());
}

/** The same data folder that Terraphim AI uses, so that its learnings are found. */
export function dataFolder(): string {
  const { TERRAPHIM_DEFAULT_DATA_PATH, XDG_DATA_HOME, APPDATA } = process.env;
  const ofSystem: Partial<Record<NodeJS.Platform, string>> = {
    darwin: 'Library/Application Support',
    win32: APPDATA || 'AppData/Roaming',
  };
  const base = TERRAPHIM_DEFAULT_DATA_PATH || XDG_DATA_HOME;
  return base
    ? path.resolve(base, 'terraphim')
    : path.resolve(os.homedir(), ofSystem[process.platform] ?? '.local/share', 'terraphim');
}
