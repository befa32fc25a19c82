import { installedPath } from './installation';

/**
 * The words that start `terraphim-agent`, for another program's config. They are absolute, as that program may have
 * another PATH. The extension's folder changes with each update, so its launcher names itself in the environment.
 */
export function ownCommand(): [program: string, ...args: string[]] {
  const launcher = process.env.TERRAPHIM_LAUNCHER;
  return launcher ? [launcher] : [process.execPath, installedPath('dist/terraphim-agent.js')];
}
