import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Snippet } from '../core/search/snippets';
import { hasFailed } from '../services/remote/merge';
import { routeLine } from '../services/search/everywhere';
import { fieldList, searchJson, type JsonLimits } from './search/json';
import { linkedPreview, runSearch, urlOf } from './search/results';
import { EXIT } from './support/failure';
import { commaList, wholeNumber } from './support/globals';
import { withExamples } from './support/help';
import { isJson, note, oneLine, paint, printJson, printLines } from './support/output';
import { openFor } from './support/project';

interface Options extends JsonLimits {
  role?: string;
  limit: number;
  terms?: string[];
  operator?: 'and' | 'or';
  local?: boolean;
  failOnEmpty?: boolean;
}

export function define(command: Command): void {
  withExamples(
    command,
    'terraphim-agent search "flexbox responsive layout"',
    'terraphim-agent search "cart -draft path:docs"',
    'terraphim-agent search cache --terms redis,eviction --operator and --robot',
  )
    .argument('<query...>', 'words, "quoted text", /a pattern/, -word, path:…, ext:… and repo:…')
    .option('--role <name>', 'use this role; by default the one whose glossary fits the query best')
    .option('--limit <count>', 'how many results at most', wholeNumber, 10)
    .option('--terms <a,b>', 'more terms', commaList)
    .addOption(
      new Option('--operator <operator>', 'whether a result needs all terms')
        .choices(['and', 'or'])
        .argParser(operatorOf),
    )
    .option('--local', 'send the query to no remote source')
    .option('--fail-on-empty', 'exit 4 if nothing is found')
    .option('--fields <fields>', 'in JSON: full, summary, minimal or custom:a,b', fieldList)
    .option('--max-content-length <count>', 'in JSON: characters of each preview', wholeNumber)
    .option('--max-tokens <count>', 'in JSON: leave out the results past about this many tokens', wholeNumber)
    // These are accepted and ignored, for scripts written for Terraphim. Pinned concepts always count, and documents
    // have no quality score.
    .addOption(new Option('--include-pinned').hideHelp())
    .addOption(new Option('--min-quality <score>').hideHelp())
    .action(search);
}

async function search(words: string[], options: Options, command: Command): Promise<void> {
  const query = words.join(' ');
  const opened = await openFor(command);
  const outcome = await runSearch(opened, { ...options, query });
  const route = routeLine(outcome, 'to override, pass --role');
  // If no config defines a role, the user has no other role to pick, so the note is left out.
  if (route && opened.project.roles.some(({ definedAt }) => definedAt)) note(route);
  for (const { haystack, query: sent } of outcome.sent ?? []) note(`Sent to ${haystack}: ${sent}`);
  for (const { message } of outcome.notices) note(`Note: ${message}`);
  if (options.failOnEmpty && outcome.files.length === 0) process.exitCode = EXIT.noResults;
  if (isJson()) return printJson(searchJson(query, outcome, command.optsWithGlobals()));

  const shown = (snippet: Snippet, path: string): string =>
    outcome.role.linksTerms ? oneLine(linkedPreview(snippet, path, outcome)) : highlighted(snippet);
  printLines(
    outcome.files.flatMap((file) => [
      `[${file.score.toFixed(2)}] ${paint('bold', oneLine(file.title))}`,
      `    ${paint('cyan', oneLine(urlOf(file)))}`,
      ...file.snippets.slice(0, 1).map((snippet) => `    ${shown(snippet, file.path)}`),
      '',
    ]),
  );
  if (outcome.files.length === 0)
    note(hasFailed(outcome) ? 'Nothing was found, but not every source answered.' : 'Nothing was found.');
  if (outcome.didYouMean) note(`Did you mean: ${outcome.didYouMean.trim()}`);
}

function highlighted({ preview, highlights }: Snippet): string {
  const cuts = [0, ...highlights.flat(), preview.length];
  const pieces = cuts.slice(1).map((end, index) => oneLine(preview.slice(cuts[index], end)));
  return pieces.map((piece, index) => (index % 2 ? paint('yellow', piece) : piece)).join('');
}

function operatorOf(value: string): string {
  if (!/^(?:and|or)$/i.test(value)) throw new InvalidArgumentError('Give “and” or “or”.');
  return value.toLowerCase();
}
