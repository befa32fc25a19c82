/** The REPL runs the same commands as the command line, on one project that stays loaded. */
import { Command, Option } from 'commander';
import { synonymsOf } from '../../core/glossary/terms';
import type { Project } from '../../project/project';
import { CommandFailure, EXIT } from '../support/failure';
import { oneLine, output, printResult } from '../support/output';
import { openGlossary, withRole } from '../support/project';
import { argumentsOf } from './arguments';

interface SlashCommand {
  names: string[];
  usage: string;
  summary: string;
  load: () => Promise<{ define: (command: Command) => void }> | { define: (command: Command) => void };
}

export const QUIT = ['quit', 'q', 'exit'];

export const SLASH_COMMANDS: SlashCommand[] = [
  {
    names: ['search'],
    usage: 'QUERY',
    summary: 'search (a line with no slash also searches)',
    load: () => import('../search'),
  },
  { names: ['suggest', 'autocomplete'], usage: 'QUERY', summary: 'complete a term', load: () => import('../suggest') },
  { names: ['validate', 'find'], usage: 'TEXT', summary: "list a text's terms", load: () => import('../validate') },
  { names: ['replace'], usage: 'TEXT', summary: 'rewrite or link them', load: () => import('../replace') },
  { names: ['extract'], usage: 'TEXT', summary: 'print the passages with a term', load: () => import('../extract') },
  { names: ['graph'], usage: '[CONCEPT]', summary: 'list the concepts', load: () => import('../graph') },
  { names: ['thesaurus'], usage: '', summary: 'list them with their terms', load: () => ({ define: defineThesaurus }) },
  { names: ['role', 'roles'], usage: '[select NAME]', summary: 'list or select roles', load: () => import('../roles') },
  { names: ['config'], usage: '[show|validate]', summary: 'show or check the config', load: () => import('../config') },
  { names: ['chat'], usage: 'QUESTION', summary: "ask the role's model", load: () => import('../chat') },
];

/** Runs a line that starts with a slash as a command. Any other line is a search. */
export async function runLine(line: string, project: Project): Promise<void> {
  const [, name = 'search', typed = ''] = /^(?:\/(\S*)\s*)?([^]*)$/.exec(line)!;
  output.command = 'repl';
  if (name === 'help') return printHelp();
  if (name === 'clear') return console.clear();
  const entry = SLASH_COMMANDS.find(({ names }) => names.includes(name.toLowerCase()));
  if (!entry) throw new CommandFailure(`There is no command /${name}. /help lists them.`, EXIT.usage);
  const command = await commandOf(entry);
  const { flags, text } = argumentsOf(typed, command, entry.names[0] === 'search');
  const hasSubcommands = command.commands.length > 0;
  if (!text && /^[A-Z]/.test(entry.usage) && !flags.includes('--help'))
    throw new CommandFailure(`Give it a text: /${name} ${entry.usage}`, EXIT.usage);
  const words = hasSubcommands
    ? (text.match(/\S+/g) ?? []).map((word) => word.replace(/^["']|["']$/g, ''))
    : text
      ? ['--', text]
      : [];

  project.catchUp();
  const { format } = output;
  if (flags.includes('--json')) output.format = 'json-compact';
  output.command = entry.names[0]!;
  try {
    await command.parseAsync([...flags, ...words], { from: 'user' });
  } finally {
    output.format = format;
  }
}

async function commandOf({ names: [name], summary, load }: SlashCommand): Promise<Command> {
  const command = new Command(`/${name}`)
    .description(summary)
    .exitOverride()
    .configureOutput({ outputError: () => {} });
  (await load()).define(command);
  if (!command.options.some(({ long }) => long === '--json')) command.option('--json', 'print JSON');
  command
    .helpOption(false)
    .option('--help', 'show this')
    .on('option:help', () => command.help());
  // These are accepted and ignored, for scripts written for Terraphim. A search always uses the concepts.
  for (const flag of name === 'search' ? ['--semantic', '--concepts'] : [])
    command.addOption(new Option(flag).hideHelp());
  return command;
}

function defineThesaurus(command: Command): void {
  withRole(command).action(async () => {
    const { graph } = (await openGlossary(command)).view;
    const entries = graph.concepts.map((concept) => ({
      name: graph.titleOf(concept),
      terms: synonymsOf(concept).map(({ text }) => text),
    }));
    printResult(entries, () => entries.map(({ name, terms }) => oneLine(`${name}: ${terms.join(', ')}`)));
  });
}

function printHelp(): void {
  const rows = [
    ...SLASH_COMMANDS.map(({ names, usage, summary }) => [`/${names[0]} ${usage}`, summary] as const),
    ['/clear', 'clear the screen'] as const,
    ['/quit', 'quit (or press Ctrl+D)'] as const,
  ];
  printResult(Object.fromEntries(rows), () => [
    ...rows.map(([usage, summary]) => `  ${usage.padEnd(24)}${summary}`),
    'Tab completes commands and terms. /search --help shows its options.',
  ]);
}
