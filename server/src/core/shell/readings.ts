/** Works out which shell a line is written for, when the caller cannot say. */
import { wordSet } from '../text/fold';
import type { ShellKind, ShellLine, SimpleCommand } from './command';
import { parseShell } from './parse';
import { windowsCallOf } from './windows/call';

const CMD_WORDS = wordSet('call rem setlocal endlocal goto ::');
/** `C:\`, `.\` and `src\app`, whose backslashes sh would drop. */
const WINDOWS_PATH = /^"?(?:[a-z]:|\.\.?)\\|^[\w.$:%-]+\\[\w;&|*.]/i;
/** A here-string, a hash table, `$env:NAME`, a backtick that continues the line, and a .NET type. */
const POWERSHELL_WORD = /^@['"]\s*\n|^@\{.*=|^"?\$env:\w|^`\r?\n|^\[[\w.]+\]::/i;
/** `%NAME%` as the start of a word, and a caret that escapes an operator or continues the line. */
const CMD_WORD = /^"?%\w{2,}%|^\^$/;
/** A variable that is assigned to, `@echo`, `r^d` and `rd/s`: none is the name of a program in sh. */
const ODD_NAME = /^\$[\w:]+=|^@|\^|^(?:rd|rmdir|del|cmd)\//i;

/**
 * The line as each shell that it may be meant for reads it. Most lines have one reading. With several, the guard judges
 * them all, and a rewrite is made only where they agree.
 */
export function readingsOf(text: string, shell?: ShellKind): ShellLine[] {
  if (shell) return [parseShell(text, shell)];
  const sh = parseShell(text, 'sh');
  if (sh.parses && !has(sh, mayBeForWindows)) return [sh];

  const powershell = parseShell(text, 'powershell');
  const cmd = parseShell(text, 'cmd');
  const mayBePowerShell = powershell.parses && !has(powershell, startsWithAssignment);
  const mayBeCmd = cmd.parses && !has(cmd, isNotCmd);
  if (mayBePowerShell && (has(powershell, isPowerShell) || has(sh, hasPowerShellWord))) return [powershell];
  if (mayBeCmd && (has(cmd, isCmd) || has(sh, hasCmdWord) || /^\s*(?:@|if\s)/i.test(text))) return [cmd];
  // cmd accepts almost any text, so it needs some sign in its favour.
  const hintsAtCmd = mayBeCmd && (has(cmd, hasWindowsPath) || text.includes('^'));
  const readings = [sh.parses && sh, mayBePowerShell && powershell, hintsAtCmd && cmd].filter((line) => line !== false);
  return readings.length > 0 ? readings : [sh, powershell, cmd];
}

/** What a wrapper runs says nothing about the line: `pwsh -c Get-Date` is good sh. */
function has({ commands }: ShellLine, sign: (command: SimpleCommand) => boolean): boolean {
  return commands.some((command) => command.depth === 0 && sign(command));
}

/** For a command that was read as sh. */
function mayBeForWindows(command: SimpleCommand): boolean {
  const { words } = command;
  // A backtick between double quotes runs a command in sh, and is an escape in PowerShell.
  const hasBacktick = words.some(({ written, literal }) => !literal && /^"[^$]*`/.test(written));
  return (
    hasBacktick ||
    ODD_NAME.test(words[0]?.text ?? '') ||
    windowsCallOf(command) !== undefined ||
    [hasWindowsPath, hasPowerShellWord, hasCmdWord].some((sign) => sign(command))
  );
}

function hasWindowsPath({ words }: SimpleCommand): boolean {
  return words.some(({ written }) => written.includes('\\') && WINDOWS_PATH.test(written));
}

function hasPowerShellWord({ words }: SimpleCommand): boolean {
  const assigns = words[0]?.written.startsWith('$') === true && words[1]?.text === '=';
  return assigns || words.some(({ written }) => POWERSHELL_WORD.test(written));
}

function hasCmdWord({ words, program }: SimpleCommand): boolean {
  return CMD_WORDS.has(program) || words.some(({ written }) => CMD_WORD.test(written));
}

function isPowerShell(command: SimpleCommand): boolean {
  const call = windowsCallOf({ ...command, shell: 'sh' });
  // An alias alone does not tell, since cmd has a `del` too.
  return call?.isCmdlet === true && (call.name === command.program || call.options.size > 0);
}

function isCmd(command: SimpleCommand): boolean {
  const call = windowsCallOf(command);
  return command.program === 'for' || (call?.isCmdlet === false && call.options.size > 0);
}

/** `CI=1 make` */
function startsWithAssignment({ words }: SimpleCommand): boolean {
  return /^\w+=/.test(words[0]?.written ?? '');
}

/** cmd has no `;` between commands, no single quotes and no substitution. */
function isNotCmd(command: SimpleCommand): boolean {
  return startsWithAssignment(command) || command.words.some(({ written }) => /^'|;$|\$\(|`/.test(written));
}
