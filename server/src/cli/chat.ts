import type { Command } from 'commander';
import { answerFromSearch } from '../agent/chat';
import { ModelFailure } from '../agent/model/model-failure';
import { assertQuery } from '../services/search/search';
import { runSearch } from './search/results';
import { CommandFailure, EXIT } from './support/failure';
import { withExamples } from './support/help';
import { textOrStdin } from './support/input';
import { isJson, note, oneLine, printable, printResult } from './support/output';
import { openFor, withRole, type Opened } from './support/project';

export function define(command: Command): void {
  withRole(withExamples(command, 'terraphim-agent chat "How do we issue a credit note?"'))
    .argument('[question...]', 'by default standard input')
    .option('--json', 'print JSON, once the answer is complete')
    .action(async (words: string[]) => {
      const question = await textOrStdin(words.length > 0 ? words.join(' ') : undefined, 'question');
      await chat(await openFor(command), question.trim());
    });
}

/** Prints the answer as it comes, then its sources. */
async function chat(opened: Opened, question: string): Promise<void> {
  const { view } = opened;
  if (question === '') throw new CommandFailure('Give a question.', EXIT.usage);
  assertQuery(question);
  let isInLine = false;
  const show = (text: string): void => {
    process.stdout.write(printable(text.replaceAll('\r', '')));
    isInLine = !text.endsWith('\n');
  };
  const listener = { onText: isJson() ? undefined : show, onRetry: note };
  const { text, isUnfinished, sources } = await answerFromSearch(
    (wanted) => runSearch(opened, wanted),
    view,
    question,
    listener,
  )
    .catch((error: unknown) => {
      if (!(error instanceof ModelFailure)) throw error;
      throw new CommandFailure(error.message, error.isAboutKey ? EXIT.auth : EXIT.network);
    })
    .finally(() => isInLine && show('\n'));
  if (isUnfinished) note("Note: the answer was cut off at the model's length limit.");
  printResult({ role: view.role.name, answer: text ?? null, sources }, () =>
    text === undefined
      ? ['No file matches the question, so the model was not asked.']
      : ['', 'Sources:', ...sources.map(({ number, path, line }) => oneLine(`  [${number}] ${path}:${line}`))],
  );
}
