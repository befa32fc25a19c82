import type { Command } from 'commander';
import { counted } from '../core/text/counted';
import { resolvePath } from '../host/paths';
import { UserError } from '../host/user-error';
import { addRole, folderToSearch, planRole, rolesToKeep, roleTemplateNamed } from '../services/setup/add-role';
import { ROLE_TEMPLATES, type RoleTemplate } from '../services/setup/role-templates';
import { askFolder, askTemplate, confirm, templateLines } from './setup/wizard';
import { canAsk } from './support/ask';
import { configPathOf } from './support/globals';
import { withExamples } from './support/help';
import { oneLine, printResult } from './support/output';

interface Options {
  template?: string;
  path?: string;
  addRole?: boolean;
  force?: boolean;
  listTemplates?: boolean;
}

export function define(command: Command): void {
  withExamples(command, 'terraphim-agent setup', 'terraphim-agent setup --template frontend-engineer --path ~/my-app')
    .option('--template <id>', 'by default it asks')
    .option('--path <folder>', 'the folder to search')
    .option('--add-role', 'add the role without selecting it')
    .option('--force', 'replace a role of the same name without asking')
    .option('--list-templates', 'list the templates')
    .action((options: Options) => (options.listTemplates ? listTemplates() : setUp(options, configPathOf(command))));
}

function listTemplates(): void {
  const listed = ROLE_TEMPLATES.map(({ id, name, summary, folder }) => ({
    id,
    name,
    summary,
    needs_path: folder === null,
  }));
  printResult(listed, () => ['Available templates:', ...templateLines()]);
}

async function setUp(options: Options, configPath: string | undefined): Promise<void> {
  // This throws if the config is broken, so that the user learns of it before answering any question.
  rolesToKeep(configPath);
  const template = await templateOf(options);
  const { name, shortname, remote } = template;
  const plan = planRole(template, await folderOf(template, options), configPath);
  const { file, folder, graphFolder } = plan;
  if (plan.replacesOther && !options.force && !(canAsk() && (await confirm(`Replace your role “${name}”?`))))
    throw new UserError(`The role “${name}” is in ${file} already, and was kept. --force replaces it.`);

  const added = addRole(plan, { select: !options.addRole });
  const { written, kept, others } = added;
  printResult({ role: name, config: file, glossary: graphFolder, written, kept }, () =>
    [
      options.addRole ? `Role '${name}' added to configuration.` : `Configuration set to role '${name}'.`,
      `  Config: ${file}${others.length > 0 ? ` (also has ${others.join(', ')})` : ''}`,
      added.folder === 'created' && `  Created ${folder}, which did not exist.`,
      added.folder === 'missing' && `  There is no ${folder} to search yet. --path names another folder.`,
      graphFolder && `  Glossary: ${graphFolder} (${counted(written.length, 'new file')})`,
      remote && `  A search also sends its query to ${remote.location}, unless you pass --local.`,
      added.projectKeepsRole &&
        `  This project keeps its own role. To change that: terraphim-agent roles select ${shortname}`,
    ].flatMap((line) => (line ? oneLine(line) : [])),
  );
}

async function templateOf({ template: wanted }: Options): Promise<RoleTemplate> {
  if (wanted !== undefined) return roleTemplateNamed(wanted);
  if (canAsk()) return askTemplate();
  throw new UserError('The wizard needs a terminal. Pass --template; see --list-templates.');
}

async function folderOf(template: RoleTemplate, options: Options): Promise<string | undefined> {
  const { id, folder } = template;
  if (options.path) return folderToSearch(template, options.path);
  if (options.template === undefined && folder !== undefined && folder !== '.')
    return askFolder(folder ?? resolvePath('.'), (given) => folderToSearch(template, given));
  if (folder === null) throw new UserError(`The template ${id} needs --path: the folder to search.`);
  return folder;
}
