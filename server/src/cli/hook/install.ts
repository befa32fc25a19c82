import { Argument, type Command } from 'commander';
import { displayPath } from '../../host/paths';
import { HOSTS, installHook, type Host } from '../../services/gate/install';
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
    .addArgument(new Argument('<host>', 'Claude Code, VS Code or Cursor').choices(Object.keys(HOSTS)))
    .option('--rewrite', 'let the hook change commands')
    .option('--user', 'for all your projects, in place of this one')
    .option('--remove', 'take the hook out again')
    .option('--json', 'print JSON')
    .action(install);
}

async function install(host: Host, _: unknown, command: Command): Promise<void> {
  const { user = false, remove = false, rewrite, role } = command.optsWithGlobals<Options>();
  const { project } = await openQuietly(command);
  const config = configPathOf(command);
  const flags = [
    ...(rewrite ? ['--rewrite'] : []),
    ...(role ? ['--role', role] : []),
    ...(config ? ['--config', config] : []),
  ];
  const { file, changed } = installHook(project, host, { user, remove, flags });
  const name = displayPath(project.folder, file);
  const message = remove
    ? `${changed ? 'Removed the hook from' : 'There is no hook of ours in'} ${name}.`
    : `${changed ? 'Added the hook to' : 'The hook is already in'} ${name}. Start a new ${HOSTS[host].name} session to use it.`;
  printResult({ host, file, changed }, () => [oneLine(message)]);
}
