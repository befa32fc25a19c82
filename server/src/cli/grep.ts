/**
 * `terraphim-grep` shows the concepts and passages that an agent should read before a task. It never sends the query
 * anywhere.
 */
import { InvalidArgumentError, type Command } from 'commander';
import { plainText } from '../core/documents/formats/markdown/inline';
import { parseQuery } from '../core/search/query';
import { queryConcepts } from '../core/search/query-concepts';
import { passageLines } from '../services/search/passages';
import { runSearch } from './search/results';
import { CommandFailure, EXIT } from './support/failure';
import { wholeNumber } from './support/globals';
import { withExamples } from './support/help';
import { note, oneLine, paint, printResult } from './support/output';
import { existingPaths, projectFolderFor, shownPath } from './support/paths';
import { openGlossary } from './support/project';

interface Options {
  paths?: string[];
  role?: string;
  limit: number;
  context: number;
  failOnEmpty?: boolean;
}

export function define(command: Command): void {
  withExamples(command, 'terraphim-grep "focus trap in a dialog" --paths src docs')
    .description('Show the concepts that a query names, and the best passages for it.')
    .argument('[query...]', 'words, "quoted text", /a pattern/, path:… and ext:…')
    .option('--paths <paths...>', "files and folders to search; by default the role's")
    .option('--role <name>', 'use this role; by default the one whose glossary fits the query best')
    .option('-n, --limit <count>', 'how many files at most', wholeNumber, 5)
    .option('-C, --context <lines>', 'lines to show around each match', lineCount, 1)
    .option('--fail-on-empty', 'exit 4 if nothing is found')
    .action(grep);
}

async function grep(words: string[], options: Options, command: Command): Promise<void> {
  if (words.length === 0)
    throw new CommandFailure('Give a query. It goes before --paths, which takes all the words after it.', EXIT.usage);
  const query = words.join(' ');
  const paths = options.paths && existingPaths(options.paths);
  const opened = await openGlossary(command, { from: paths && projectFolderFor(paths[0]!) });
  const { role, graph, files, notices, more } = await runSearch(opened, { ...options, query, paths, local: true });
  for (const { message } of notices) note(`Note: ${message}`);
  if (options.failOnEmpty && files.length === 0) process.exitCode = EXIT.noResults;

  const concepts = queryConcepts(parseQuery(query), graph).matched.map((concept) => ({
    name: graph.titleOf(concept),
    description: plainText(concept.description).replace(/\s+/g, ' '),
    avoid: concept.avoided,
    path: concept.sources[0] && shownPath(concept.sources[0].path),
  }));
  const results = files.map((file) => ({
    path: shownPath(file.path),
    score: Number(file.score.toFixed(4)),
    why: file.why,
    lines: passageLines(file, options.context),
  }));
  printResult({ query, role: role.name, concepts, results, more }, () => [
    oneLine(`${concepts.length > 0 ? 'Matched concepts' : 'No concept matched'} (role: ${role.name})`),
    ...concepts.map(({ name, description, avoid }) =>
      oneLine(`  ${name}${description && `: ${description}`}${avoid.length > 0 ? ` Avoid: ${avoid.join(', ')}.` : ''}`),
    ),
    ...(results.length > 0 ? [] : ['', 'No passage was found.']),
    ...results.flatMap(({ path, lines }) => [
      '',
      paint('cyan', oneLine(path)),
      ...lines.map(({ line, text, match }) => `${paint('dim', `${line}${match ? ':' : '-'}`)} ${oneLine(text)}`),
    ]),
  ]);
}

function lineCount(value: string): number {
  if (!/^\d{1,3}$/.test(value)) throw new InvalidArgumentError('Give a whole number from 0 to 999.');
  return Number(value);
}
