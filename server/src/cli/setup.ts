import type { Command } from 'commander';
import { isDeepStrictEqual } from 'node:util';
import { statOf } from '../host/files';
import { resolvePath } from '../host/paths';
import { UserError } from '../host/user-error';
import { findProjectRoot, userConfigFolder } from '../project/config/locations';
import { hasOwnRoles, saveRole, userConfigPath } from '../project/config/selection';
import { ConfigValues } from '../project/config/values';
import { addRole, roleCalled, rolesToKeep } from '../services/setup/add-role';
import { ROLE_TEMPLATES, type RoleTemplate } from '../services/setup/role-templates';
import { copyTemplateTo } from '../services/setup/starters';
import { askFolder, askTemplate, confirm, templateLines } from './setup/wizard';
import { canAsk } from './support/ask';
import { configPathOf } from './support/globals';
import { withExamples } from './support/help';
import { counted, oneLine, printResult } from './support/output';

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
  const file = userConfigPath(configPath);
  const roles = rolesToKeep(file);
  const template = await templateOf(options);
  const { name, shortname, starter, remote } = template;
  const folder = await folderOf(template, options);
  const graphFolder = starter && (starter.into ? `${folder}/${starter.into}` : `${userConfigFolder()}/kg/${shortname}`);
  const role = roleOf(template, folder, graphFolder);

  const twin = roleCalled(roles, name);
  if (twin && !options.force && !isDeepStrictEqual(twin.config, role)) {
    if (!canAsk() || !(await confirm(`Replace your role “${name}”?`)))
      throw new UserError(`The role “${name}” is in ${file} already, and was kept. --force replaces it.`);
  }
  const isNewFolder = folder !== undefined && !statOf(folder);
  const { written = [], kept = [] } = graphFolder ? copyTemplateTo(graphFolder, starter.template) : {};
  addRole(file, role);
  if (!options.addRole) saveRole(undefined, configPath, name);
  const here = findProjectRoot(resolvePath('.'));
  const keepsOwnRole = !options.addRole && here !== undefined && hasOwnRoles(here, configPath);
  const others = roles.filter((other) => other !== twin).map(({ key, config }) => config.name || key);
  printResult({ role: name, config: file, glossary: graphFolder, written, kept }, () =>
    [
      options.addRole ? `Role '${name}' added to configuration.` : `Configuration set to role '${name}'.`,
      `  Config: ${file}${others.length > 0 ? ` (still holds ${others.join(', ')})` : ''}`,
      isNewFolder &&
        (statOf(folder)
          ? `  Created ${folder}, which did not exist.`
          : `  There is no ${folder} to search yet. --path names another folder.`),
      graphFolder && `  Glossary: ${graphFolder} (${counted(written.length, 'new file')})`,
      remote && `  A search also sends its query to ${remote.location}, unless you pass --local.`,
      keepsOwnRole && `  This project keeps its own role. To change that: terraphim-agent roles select ${shortname}`,
    ].flatMap((line) => (line ? oneLine(line) : [])),
  );
}

async function templateOf({ template: wanted }: Options): Promise<RoleTemplate> {
  if (wanted === undefined && canAsk()) return askTemplate();
  if (wanted === undefined) throw new UserError('The wizard needs a terminal. Pass --template; see --list-templates.');
  const template = ROLE_TEMPLATES.find(({ id }) => id === wanted.toLowerCase());
  if (template) return template;
  throw new UserError(`There is no template “${wanted}”. There are: ${ROLE_TEMPLATES.map(({ id }) => id).join(', ')}.`);
}

async function folderOf({ id, folder, starter }: RoleTemplate, options: Options): Promise<string | undefined> {
  const accept = (given: string): string => {
    const path = new ConfigValues(resolvePath('.'), true).path(given)!;
    const stats = statOf(path);
    // A starter glossary inside the folder makes the folder.
    if (stats ? !stats.isDirectory() : !starter?.into) throw new UserError(`There is no folder at ${path}.`);
    return path;
  };
  if (options.path) return accept(options.path);
  if (options.template === undefined && folder !== undefined && folder !== '.')
    return askFolder(folder ?? resolvePath('.'), accept);
  if (folder === null) throw new UserError(`The template ${id} needs --path: the folder to search.`);
  return folder;
}

/** With every field that Terraphim AI requires, so that it can read the same file. */
function roleOf(template: RoleTemplate, folder?: string, graphFolder?: string): { name: string } {
  const { name, shortname, relevance = 'terraphim-graph', remote, more } = template;
  const local = graphFolder && { input_type: 'markdown', path: graphFolder };
  const haystacks = [folder && { service: 'Ripgrep', location: folder }, remote];
  const role = {
    name,
    shortname,
    relevance_function: relevance,
    terraphim_it: false,
    theme: 'default',
    ...(local && { kg: { automata_path: null, knowledge_graph_local: local, public: false, publish: false } }),
    haystacks: haystacks.flatMap((haystack) => (haystack ? { ...haystack, read_only: true } : [])),
    ...more,
  };
  return role;
}
