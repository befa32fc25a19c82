import type { Command } from 'commander';
import { counted } from '../core/text/counted';
import { projectFaults } from '../services/health';
import { configInEffect } from '../services/setup/show-config';
import { selectRole } from './roles';
import { CommandFailure, EXIT } from './support/failure';
import { withExamples } from './support/help';
import { oneLine, printable, printResult } from './support/output';
import { openFor, openQuietly } from './support/project';

export function define(command: Command): void {
  withExamples(command, 'terraphim-agent config show', 'terraphim-agent config validate').helpCommand(false);
  withExamples(command.command('show', { isDefault: true }), 'terraphim-agent config show')
    .description('print the roles as they apply here, without their secrets')
    .action(show);
  withExamples(command.command('set'), 'terraphim-agent config set selected_role frontend')
    .description('change a setting')
    .argument('<key>', 'only selected_role')
    .argument('<value...>')
    .action(set);
  // In Terraphim AI, `reload` refreshes a stored copy of the config. Lens reads the files on every run, so it only
  // validates.
  withExamples(command.command('validate').alias('reload'), 'terraphim-agent config validate')
    .description('read the config and every glossary, and exit 1 if any of it fails to load')
    .action(validate);
}

async function show(_: unknown, command: Command): Promise<void> {
  const config = configInEffect((await openFor(command)).project);
  printResult(config, () => [printable(JSON.stringify(config, undefined, 2))]);
}

async function set(key: string, words: string[], _: unknown, command: Command): Promise<void> {
  if (key !== 'selected_role')
    throw new CommandFailure(`unsupported key: ${key}. Only selected_role can be set; edit the file.`, EXIT.usage);
  const name = await selectRole(words.join(' '), command);
  printResult({ selected_role: name }, () => [`updated selected_role to ${oneLine(name)}`]);
}

async function validate(_: unknown, command: Command): Promise<void> {
  const { project } = await openQuietly(command);
  const faults = await projectFaults(project);
  const errors = faults.flatMap(({ status, message }) => (status === 'error' ? message : []));
  const warnings = faults.flatMap(({ status, message }) => (status === 'error' ? [] : message));
  const valid = errors.length === 0;
  printResult({ valid, errors, warnings }, () => [
    ...errors.map((message) => `error: ${oneLine(message)}`),
    ...warnings.map((message) => `warning: ${oneLine(message)}`),
    valid ? `The config is valid: ${counted(project.roles.length, 'role')}.` : `${counted(errors.length, 'error')}.`,
  ]);
  if (!valid) process.exitCode = EXIT.failure;
}
