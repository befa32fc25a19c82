import type { Command } from 'commander';
import { saveRole } from '../project/config/selection';
import { configPathOf } from './support/globals';
import { withExamples } from './support/help';
import { oneLine, printResult } from './support/output';
import { openFor, openQuietly, replState } from './support/project';

export function define(command: Command): void {
  withExamples(command, 'terraphim-agent roles list', 'terraphim-agent roles select frontend').helpCommand(false);
  withExamples(command.command('list', { isDefault: true }), 'terraphim-agent roles list')
    .description('list the roles; a star marks the selected one')
    .action(list);
  withExamples(command.command('select'), 'terraphim-agent roles select frontend')
    .description('use a role from now on')
    .argument('<name...>', 'its name or short name')
    .action(async (words: string[], _, select: Command) => {
      const name = await selectRole(words.join(' '), select);
      printResult({ selected_role: name }, () => [`selected:${oneLine(name)}`]);
    });
}

/** Returns the role's full name. */
export async function selectRole(wanted: string, command: Command): Promise<string> {
  const { project } = await openQuietly(command);
  const { name } = project.role(wanted);
  if (!replState.isScript) saveRole(project.folder, configPathOf(command), name);
  project.pickedRole = name;
  return name;
}

async function list(_: unknown, command: Command): Promise<void> {
  const { project, view } = await openFor(command);
  const listed = [...new Set([...project.roles, view.role])].map((role) => ({
    name: role.name,
    shortname: role.shortname === role.name ? undefined : role.shortname,
    selected: role === view.role,
  }));
  printResult(listed, () =>
    listed.map(({ name, shortname, selected }) =>
      oneLine(`${selected ? '*' : ' '} ${name}${shortname ? ` (${shortname})` : ''}`),
    ),
  );
}
