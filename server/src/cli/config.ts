import type { Command } from 'commander';
import { REDACTED, redactSecrets } from '../core/text/secrets';
import type { Role } from '../project/role';
import { allProblems, sourceProblems } from '../services/health';
import { selectRole } from './roles';
import { CommandFailure, EXIT } from './support/failure';
import { withExamples } from './support/help';
import { counted, oneLine, printable, printResult } from './support/output';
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
  // Terraphim AI keeps a copy of the config, which `reload` renews. Here every run reads the files.
  withExamples(command.command('validate').alias('reload'), 'terraphim-agent config validate')
    .description('read the config and every glossary, and exit 1 if any of it fails to load')
    .action(validate);
}

async function show(_: unknown, command: Command): Promise<void> {
  const { roles, selectedRole } = (await openFor(command)).project;
  const config = {
    id: 'Embedded',
    default_role: roles[0]!.name,
    selected_role: selectedRole.name,
    roles: Object.fromEntries(roles.map((role) => [role.name, configOf(role)])),
  };
  printResult(config, () => [printable(JSON.stringify(config, undefined, 2))]);
}

/** In the config's own words. */
function configOf({ name, shortname, relevance, linksTerms, graphSources, haystacks, llm, definedAt }: Role): unknown {
  const { configured, folders, thesaurus } = graphSources;
  const kg = {
    automata_path: thesaurus && { [/^https?:/i.test(thesaurus) ? 'Remote' : 'Local']: redactSecrets(thesaurus) },
    knowledge_graph_local: folders[0] && { input_type: 'markdown', path: folders[0] },
  };
  const hidden = ([key, value]: [string, string]): [string, string] => [
    key,
    /token|password|secret|key/i.test(key) ? REDACTED : redactSecrets(value),
  ];
  return {
    name,
    shortname,
    relevance_function: relevance,
    terraphim_it: linksTerms,
    kg: configured ? kg : undefined,
    haystacks: haystacks.map(({ service, location, parameters }) => ({
      service,
      location: service === 'Ripgrep' ? location : redactSecrets(location),
      extra_parameters: Object.fromEntries(Object.entries(parameters).map(hidden)),
    })),
    llm_enabled: llm !== undefined,
    ...(typeof llm === 'object' && {
      llm_provider: llm.provider,
      llm_model: llm.model,
      llm_base_url: llm.baseUrl && redactSecrets(llm.baseUrl),
    }),
    defined_in: definedAt?.file,
  };
}

async function set(key: string, words: string[], _: unknown, command: Command): Promise<void> {
  if (key !== 'selected_role')
    throw new CommandFailure(`unsupported key: ${key}. Only selected_role can be set; edit the file.`, EXIT.usage);
  const name = await selectRole(words.join(' '), command);
  printResult({ selected_role: name }, () => [`updated selected_role to ${oneLine(name)}`]);
}

async function validate(_: unknown, command: Command): Promise<void> {
  const { project } = await openQuietly(command);
  const problems = await allProblems(project);
  const errors = problems.flatMap(({ message, isError }) => (isError ? message : []));
  const warnings = [
    ...problems.flatMap(({ message, isError }) => (isError ? [] : message)),
    ...sourceProblems(project),
  ];
  const valid = errors.length === 0;
  printResult({ valid, errors, warnings }, () => [
    ...errors.map((message) => `error: ${oneLine(message)}`),
    ...warnings.map((message) => `warning: ${oneLine(message)}`),
    valid ? `The config is valid: ${counted(project.roles.length, 'role')}.` : `${counted(errors.length, 'error')}.`,
  ]);
  if (!valid) process.exitCode = EXIT.failure;
}
