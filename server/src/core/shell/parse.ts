/** Reads a line into its commands, and follows each wrapper into what it runs, which may be in another shell. */
import {
  programOf,
  type Place,
  type Redirect,
  type ShellKind,
  type ShellLine,
  type ShellWord,
  type SimpleCommand,
  type WrittenCommand,
} from './command';
import { readCmd } from './syntax/cmd';
import { readPowerShell } from './syntax/powershell';
import { readSh } from './syntax/sh';
import { wrappedBy } from './wrappers';

/** Wrappers inside wrappers. A line that goes deeper counts as one that does not parse. */
const MAX_DEPTH = 16;
const READERS = { sh: readSh, powershell: readPowerShell, cmd: readCmd };

/** What a command takes over from the wrapper around it. */
type Scope = Pick<SimpleCommand, 'redirects' | 'piped' | 'fedBy' | 'openEnded' | 'depth'>;

/** It never runs any of the line. */
export function parseShell(text: string, shell: ShellKind = 'sh'): ShellLine {
  const line: ShellLine = { commands: [], parses: true };
  const scope = { redirects: [], piped: false, fedBy: [], openEnded: false, depth: 0 };
  addScript(
    READERS[shell](text, (start, end) => ({ start, end })),
    scope,
    line,
  );
  return line;
}

function addScript({ commands, parses }: ShellLine<WrittenCommand>, scope: Scope, line: ShellLine): void {
  if (!parses) line.parses = false;
  for (const command of commands) {
    const redirects = [...scope.redirects, ...command.redirects];
    const fedBy = [...scope.fedBy, ...command.fedBy];
    addCommand({ ...scope, ...command, redirects, fedBy, piped: scope.piped || command.piped }, line);
  }
}

function addCommand(written: WrittenCommand & Scope, line: ShellLine): void {
  const command = {
    ...written,
    program: programOf(written.words[0]?.text ?? ''),
    wraps: false,
    runsUnseenScript: false,
  };
  line.commands.push(command);
  if (command.depth < MAX_DEPTH) unwrap(command, line);
  else line.parses = false;
}

function unwrap(command: SimpleCommand, line: ShellLine): void {
  const wrapped = wrappedBy(command);
  if (!wrapped) return;
  if (wrapped.unreadable) line.parses = false;
  const { commands = [], readsInput = false, file } = wrapped;
  const openEnded = command.openEnded || Boolean(wrapped.openEnded);
  const inner = { ...command, depth: command.depth + 1, fedBy: [command], openEnded };
  const assignments = [...command.assignments, ...(wrapped.assignments ?? [])];
  for (const words of commands)
    addCommand({ ...inner, shell: wrapped.shell ?? command.shell, words, assignments }, line);

  const isInput = ({ operator }: Redirect): boolean => operator.startsWith('<');
  const input = readsInput ? command.redirects.findLast(isInput) : undefined;
  const heredoc = input?.operator.startsWith('<<') ? input.target : undefined;
  const script = heredoc ? [{ ...heredoc, span: undefined }] : (wrapped.script ?? []);
  const shell = wrapped.shell ?? 'sh';
  if (script.length > 0) {
    const source = script.map(({ text }) => text).join(' ');
    const redirects = command.redirects.filter((redirect) => redirect !== input);
    addScript(READERS[shell](source, placeInside(script)), { ...inner, redirects }, line);
  }
  command.wraps = commands.length > 0 || script.length > 0;
  command.runsUnseenScript =
    (readsInput && !input && command.piped) ||
    (file ?? input?.target)?.written.startsWith('<(') === true ||
    (script.length > 0 && isComputed(script[0]!, shell));
}

/** Whether a script starts with text that a variable or another command supplies. */
function isComputed({ text, literal }: ShellWord, shell: ShellKind): boolean {
  if (shell === 'sh') return /^\s*[$`]/.test(text);
  // Many a PowerShell script starts with a variable of its own, so there the variable must be all of it.
  const isVariable = /^[$%][\w:.{}%]+$/.test(text);
  return !literal && (isVariable || /^[&.\s{]*\$?\(/.test(text));
}

/** Places what stands unbroken in the words. The text of each is what is written, less some quotes and escapes. */
function placeInside(words: ShellWord[]): Place {
  const offsets = words.flatMap(({ text, written, span }) => {
    // One more for the space that joins it to the next word.
    const placed = new Array<number>(text.length + 1).fill(NaN);
    for (let at = 0, found = 0; span && at < written.length && found < text.length; at++) {
      if (written[at] === text[found]) placed[found++] = span.start + at;
      else if (!'\'"\\`^\n'.includes(written[at]!)) break;
    }
    return placed;
  });
  return (start, end) =>
    offsets[end - 1]! - offsets[start]! === end - 1 - start
      ? { start: offsets[start]!, end: offsets[end - 1]! + 1 }
      : undefined;
}
