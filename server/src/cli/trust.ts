import type { Command } from 'commander';
import { statOf } from '../host/disk';
import { resolvePath } from '../host/paths';
import { UserError } from '../host/user-error';
import { setTrusted } from '../project/config/trust';
import { projectRootAround } from '../project/project-root';
import { withExamples } from './support/help';
import { oneLine, printResult } from './support/output';

export function define(command: Command): void {
  withExamples(command, 'terraphim-agent trust')
    .argument('[folder]', 'the project; by default the one around the current folder')
    .option('--revoke', 'stop trusting the project')
    .action(trust);
}

function trust(folder: string | undefined, { revoke = false }: { revoke?: boolean }): void {
  const root = folder === undefined ? projectRootAround() : resolvePath(folder);
  if (!revoke && !statOf(root)?.isDirectory()) throw new UserError(`There is no folder at ${root}.`);
  setTrusted(root, !revoke);
  printResult({ folder: root, trusted: !revoke }, () => [
    `${revoke ? 'No longer trusted' : 'Trusted'}: ${oneLine(root)}`,
  ]);
}
