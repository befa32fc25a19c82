import type { Command } from 'commander';
import { terminologyReport } from '../services/report/report';
import { withExamples } from './support/help';
import { printJson } from './support/output';
import { openQuietly, withRole } from './support/project';

export function define(command: Command): void {
  withExamples(withRole(command), 'terraphim-agent report').action(run);
}

async function run(_options: unknown, command: Command): Promise<void> {
  const { view } = await openQuietly(command, {});
  printJson(await terminologyReport(view, { signal: new AbortController().signal }));
}
