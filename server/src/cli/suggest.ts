import { InvalidArgumentError, Option, type Command } from 'commander';
import { DEFAULT_THRESHOLD, suggestTerms } from '../core/features/terms/suggest';
import { assertQuery } from '../services/search/search';
import { wholeNumber } from './support/globals';
import { withExamples } from './support/help';
import { textOrStdin } from './support/input';
import { oneLine, printResult } from './support/output';
import { openHere, withRole } from './support/project';

export function define(command: Command): void {
  withExamples(withRole(command), 'terraphim-agent suggest svel', 'terraphim-agent suggest acessible --json')
    .argument('[query]', 'the start of a term, or something like it; by default standard input')
    .option('--limit <count>', 'how many at most', wholeNumber, 10)
    .option('--threshold <0-1>', 'how similar a misspelt term must be, from 0 to 1', fraction, DEFAULT_THRESHOLD)
    // Terraphim's scripts pass it, and it is always on.
    .addOption(new Option('--fuzzy').hideHelp())
    .action(suggest);
}

async function suggest(
  argument: string | undefined,
  { limit, threshold }: { limit: number; threshold: number },
  command: Command,
): Promise<void> {
  const query = (await textOrStdin(argument, 'query')).trim();
  assertQuery(query);
  const view = await openHere(command);
  const suggestions = suggestTerms(view.graph, query, limit, { threshold });
  printResult(suggestions, () => [
    `${suggestions.length > 0 ? 'Suggestions' : 'No suggestions'} for '${oneLine(query)}' (threshold: ${threshold})${suggestions.length > 0 ? ':' : '.'}`,
    ...suggestions.map(({ term, similarity }) => `  ${oneLine(term)} (similarity: ${similarity.toFixed(2)})`),
  ]);
}

function fraction(value: string): number {
  if (!/^\d*\.?\d+$/.test(value) || Number(value) > 1) throw new InvalidArgumentError('Give a number from 0 to 1.');
  return Number(value);
}
