import type { Command } from 'commander';
import { extractPassages, TRUNCATION_NOTICE } from '../core/features/terms/find';
import { withExamples } from './support/help';
import { textOrStdin } from './support/input';
import { analyseGiven } from './support/omissions';
import { note, oneLine, paint, printable, printResult } from './support/output';
import { openHere, withRole } from './support/project';

export function define(command: Command): void {
  withExamples(withRole(command), 'terraphim-agent extract < notes.md')
    .argument('[text]', 'by default standard input')
    .option('--exclude-term', 'start each passage after its term')
    .action(extract);
}

async function extract(argument: string | undefined, options: { excludeTerm?: true }, command: Command): Promise<void> {
  const text = await textOrStdin(argument);
  const view = await openHere(command);
  const passages = extractPassages(analyseGiven(view, text), !options.excludeTerm);
  if (passages.some(({ truncated }) => truncated)) note(`Note: ${TRUNCATION_NOTICE}`);
  printResult(passages, () => [
    passages.length > 0 ? `Found ${passages.length} paragraph(s):` : 'No matches found in the text.',
    ...passages.flatMap(({ concepts, passage }, index) => [
      '',
      paint('bold', `--- Match ${index + 1} (term: '${oneLine(concepts[0]!)}') ---`),
      printable(passage),
    ]),
  ]);
}
