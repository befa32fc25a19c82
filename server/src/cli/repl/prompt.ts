import { createInterface, type CompleterResult } from 'node:readline';
import * as z from 'zod/mini';
import { completeQuery } from '../../core/search/complete-query';
import { redactSecrets } from '../../core/text/secrets';
import { readTextFile, statOf } from '../../host/disk';
import { userConfigFolder } from '../../host/user-folders';
import { writeFile } from '../../host/write';
import type { Project } from '../../project/project';
import { note, oneLine } from '../support/output';
import { QUIT, SLASH_COMMANDS } from './commands';

const historySchema = z.object({ version: z.literal(1), lines: z.array(z.string()) });
const HISTORY_LENGTH = 500;

/** The lines that the user types, until Ctrl+D. Ctrl+C clears the line, or leaves from an empty one. */
export async function* typedLines(project: Project): AsyncGenerator<string> {
  const file = `${userConfigFolder()}/repl-history.json`;
  const history = readHistory(file);
  const prompt = createInterface({
    input: process.stdin,
    output: process.stderr,
    history,
    historySize: HISTORY_LENGTH,
    completer: (line: string) => complete(line, project),
  });
  if (history) prompt.on('history', (lines) => saveHistory(file, lines));
  prompt.on('SIGINT', () => {
    if (!prompt.line) return void process.kill(process.pid, 'SIGINT');
    prompt.write('', { ctrl: true, name: 'e' });
    prompt.write('', { ctrl: true, name: 'u' });
  });
  const ask = (): void => {
    prompt.setPrompt(`${oneLine(project.role().name)}> `);
    prompt.prompt();
  };
  try {
    ask();
    for await (const line of prompt) {
      yield line;
      ask();
    }
    process.stderr.write('\n');
  } finally {
    prompt.close();
  }
}

function complete(line: string, project: Project): CompleterResult {
  const [, name, rest = ''] = /^(?:\/(\S*)\s+)?(.*)$/s.exec(line)!;
  if (/^\/\S*$/.test(line)) {
    const names = [...SLASH_COMMANDS.flatMap(({ names }) => names), 'help', 'clear', ...QUIT];
    return continuing(
      line,
      names.map((one) => `/${one} `),
    );
  }
  if (name === 'role' || name === 'roles')
    return continuing(rest, ['list', ...project.roles.map((role) => `select ${role.name}`)]);
  const completions = completeQuery(rest, project.view().graph);
  const typed = rest.slice(completions[0] ? completions[0].query.length - completions[0].term.length : 0);
  return continuing(
    typed,
    completions.map(({ term }) => term),
  );
}

/**
 * The choices that start with `typed`. Readline inserts their common prefix, so several choices take the typed letter
 * case. A single choice keeps its own.
 */
function continuing(typed: string, choices: string[]): CompleterResult {
  const fitting = choices.filter((choice) => choice.toLowerCase().startsWith(typed.toLowerCase())).map(oneLine);
  return [fitting.length === 1 ? fitting : fitting.map((choice) => typed + choice.slice(typed.length)), typed];
}

/** The saved lines. Undefined if the file cannot be read, and so must not be overwritten. */
function readHistory(file: string): string[] | undefined {
  try {
    return statOf(file) ? historySchema.parse(JSON.parse(readTextFile(file))).lines : [];
  } catch {
    note(`Warning: ${file} is damaged, or needs a newer Terraphim Lens. No history is kept until you delete it.`);
    return undefined;
  }
}

function saveHistory(file: string, lines: string[]): void {
  try {
    writeFile(file, JSON.stringify({ version: 1, lines: lines.map((line) => redactSecrets(line)) }), {
      mode: 0o600,
    });
  } catch {
    // The prompt still works without a saved history, so a read-only home folder is no error.
  }
}
