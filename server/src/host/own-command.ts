import { installedPath } from './installation';

/**
 * The command line that starts `terraphim-agent`, for another program's config. Its paths are absolute, as that program
 * may have another PATH. The extension's folder changes with each update, so its launcher is used if there is one.
 */
export function ownCommand(): [program: string, ...args: string[]] {
  const launcher = process.env.TERRAPHIM_LAUNCHER;
  return launcher ? [launcher] : [process.execPath, installedPath('dist/terraphim-agent.js')];
}
