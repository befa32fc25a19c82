/** Works out which shell a line is written for, when the caller cannot say. */
import { wordSet } from '../text/fold';
import type { ShellKind, ShellLine, SimpleCommand } from './command';
import { parseShell } from './parse';
import { windowsCallOf } from './windows/call';

/** Each of the marks below, which are looked for in a word as it is written, needs one of these characters. */
const HAS_MARK = /[\\`^%@${'[]|^\w+\/\w(?:\/|$)/;
const WINDOWS_PATH = /^"?(?:[a-z]:|\.\.?)\\|^[\w.$:%-]+\\[\w;&|*.]/i;
const SCRIPT_BLOCK = /^\w+\{|^\{$/;
/** `don't`, whose apostrophe opens a string in sh and not in cmd. */
const CONTRACTION = /^[a-z]+'[a-z]{1,2} /i;
/** It runs a command in sh, and is an escape in PowerShell. */
const BACKTICK_IN_QUOTES = /^"[^$]*`/;
/** A here-string, a hash table, `$env:NAME`, a backtick that continues the line, and a .NET type. */
const POWERSHELL_WORD = /^@['"]\s*\n|^@\{.*=|^"?\$env:\w|^`\r?\n|^\[[\w.]+\](?:::|\$)/i;
/** `%NAME%`, and a caret that escapes an operator or continues the line. */
const CMD_WORD = /^"?%[a-z]\w+%|^\^$/i;
/** A string in single quotes, a comment, a `;` between commands, and a substitution. cmd has none of them. */
const NO_CMD_WORD = /^['#]|^[^"=]*;|";|\$\(|`/;

/** `$x=…`, `@echo`, `r^d` and `rd/s`, none of which is the name of a program in sh. */
const ODD_NAME = /^\$[\w:.]+\+?=|^@|\^|^(?:rd|rmdir|del|cmd)\//i;
const BATCH_START = /^\s*(?:@(?:echo|rem|if)\s|if\s+(?:not\s+)?(?:exist|defined|errorlevel)\s)/i;
const CMD_KEYWORDS = wordSet('call rem setlocal endlocal goto ::');

/**
 * The line as each shell that it may be meant for reads it. Most lines have one reading. With several, the guard judges
 * them all, and a rewrite is made only where they agree.
 */
export function readingsOf(text: string, shell?: ShellKind): ShellLine[] {
  if (shell) return [parseShell(text, shell)];
  const sh = parseShell(text, 'sh');
  // sh takes the star of PowerShell's `*> out.log` for one more argument.
  const redirectsAll = text.includes(' *>');
  if (sh.parses && !redirectsAll && !has(sh, mayBeForWindows)) return [sh];

  if (BATCH_START.test(text)) return [parseShell(text, 'cmd')];
  const [powershell] = [parseShell(text, 'powershell')].filter((line) => !has(line, isOnlySh));
  const [cmd] = [parseShell(text, 'cmd')].filter((line) => !has(line, isOnlySh) && !has(line, withWord(NO_CMD_WORD)));
  if (powershell?.parses && (redirectsAll || has(powershell, callsCmdlet) || has(sh, hasPowerShellSyntax)))
    return [powershell];
  if (cmd?.parses && (has(cmd, takesSwitches) || has(sh, hasCmdSyntax))) return [cmd];
  // cmd accepts almost any text, so it needs some sign in its favour.
  const hintsAtCmd = cmd && (has(cmd, withWord(WINDOWS_PATH)) || /\^|^\s*if\s/i.test(text));
  const whole = [sh, powershell, hintsAtCmd ? cmd : undefined].filter((line): line is ShellLine => !!line?.parses);
  return whole.length > 0 ? whole : [sh, powershell, cmd].filter((line) => line !== undefined);
}

export function isClearlyNotSh(text: string): boolean {
  try {
    return !readingsOf(text).some(({ commands }) => commands[0]?.shell === 'sh');
  } catch {
    // The guard meets the same error when it reads the line, and blocks it.
    return false;
  }
}

type Sign = (command: SimpleCommand) => boolean;

/** What a wrapper runs says nothing about the line: `pwsh -c Get-Date` is good sh. */
function has({ commands }: ShellLine, sign: Sign): boolean {
  return commands.some((command) => command.depth === 0 && sign(command));
}

function withWord(mark: RegExp): Sign {
  return ({ words }) => words.some(({ written }) => mark.test(written));
}

/** For a command that was read as sh, as are the next two. */
function mayBeForWindows(command: SimpleCommand): boolean {
  const { words, redirects, program } = command;
  if (CMD_KEYWORDS.has(program) || windowsCallOf(command)) return true;
  // This spares most commands the patterns below, which the hook would have to compile on every call.
  if (redirects.length === 0 && !words.some(({ written }) => HAS_MARK.test(written))) return false;
  return (
    ODD_NAME.test(words[0]?.text ?? '') ||
    words.some(({ written, literal }) => !literal && BACKTICK_IN_QUOTES.test(written)) ||
    [WINDOWS_PATH, SCRIPT_BLOCK, CONTRACTION, CMD_WORD].some((mark) => withWord(mark)(command)) ||
    hasPowerShellSyntax(command)
  );
}

function hasPowerShellSyntax(command: SimpleCommand): boolean {
  const { words, redirects } = command;
  const assigns = words[0]?.written.startsWith('$') === true && /^\+?=$/.test(words[1]?.text ?? '');
  const discards = redirects.some(({ target }) => target.written === '$null');
  return assigns || discards || withWord(POWERSHELL_WORD)(command);
}

function hasCmdSyntax(command: SimpleCommand): boolean {
  return CMD_KEYWORDS.has(command.program) || withWord(CMD_WORD)(command);
}

function callsCmdlet(command: SimpleCommand): boolean {
  // As sh, so that `ls` and `rm -r` do not count. Nor does a bare alias, since cmd has a `del` too.
  const call = windowsCallOf({ ...command, shell: 'sh' });
  return call?.isCmdlet === true && (call.name === command.program || call.options.size > 0);
}

function takesSwitches(command: SimpleCommand): boolean {
  const call = windowsCallOf(command);
  return command.program === 'for' || (call?.isCmdlet === false && call.options.size > 0);
}

/** `CI=1 make`, and a backslash that continues the line. */
function isOnlySh({ words }: SimpleCommand): boolean {
  return /^\w+=/.test(words[0]?.written ?? '') || words.at(-1)?.written === '\\';
}
