import { Argument, type Command } from 'commander';
import { displayPath } from '../../host/paths';
import { HOSTS, type Host } from '../../services/agent-hosts/hook-hosts';
import { installHook, removeHook } from '../../services/agent-hosts/hook-install';
import { configPathOf } from '../support/globals';
import { withExamples } from '../support/help';
import { oneLine, printResult } from '../support/output';
import { openQuietly, withRole } from '../support/project';

interface Options {
  user?: boolean;
  rewrite?: boolean;
  remove?: boolean;
  role?: string;
}

export function defineHookInstall(command: Command): void {
  withExamples(
    withRole(command),
    'terraphim-agent hook install claude --rewrite',
    'terraphim-agent hook install cursor --user',
  )
    .description("add the hook to an agent's settings, keeping the rest of them")
    .addArgument(new Argument('<host>', 'Claude Code, VS Code with Copilot, or Cursor').choices(Object.keys(HOSTS)))
    .option('--rewrite', 'let the hook change commands')
    .option('--user', 'for all your projects, in place of this one')
    .option('--remove', 'take the hook out again')
    .option('--json', 'print JSON')
    .action(install);
}

async function install(host: Host, _: unknown, command: Command): Promise<void> {
  const { user = false, remove = false, rewrite, role } = command.optsWithGlobals<Options>();
  const { project } = await openQuietly(command);
  const { file, changed, advice } = remove
    ? removeHook(project, host, { user })
    : await installHook(project, host, { user, rewrite, role, configPath: configPathOf(command) });
  const name = displayPath(project.folder, file);
  const message = remove
    ? `${changed ? 'Removed the hook from' : 'There is no hook of ours in'} ${name}.`
    : `${changed ? 'Added the hook to' : 'The hook is already in'} ${name}. Start a new ${HOSTS[host].name} session to use it.`;
  printResult({ host, file, changed }, () => [message, ...(advice ? [advice] : [])].map((line) => oneLine(line)));
}
