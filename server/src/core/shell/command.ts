/** The one shape into which sh, PowerShell and cmd are all read. */
import type { Span } from '../text/span';

export const SHELL_KINDS = ['sh', 'powershell', 'cmd'] as const;

export type ShellKind = (typeof SHELL_KINDS)[number];

export interface ShellWord {
  /** Without its quotes. An expansion stays as written: `$HOME/x`. */
  text: string;
  /** With its quotes. */
  written: string;
  /** False if it holds a variable, a substitution or braces, so that only running it tells its value. A glob is literal. */
  literal: boolean;
  /** Where `written` stands in the line. Undefined where it must not be edited, as in a heredoc or an encoded command. */
  span?: Span;
}

export interface Redirect {
  operator: string;
  /** For a heredoc, its body. */
  target: ShellWord;
  /** Whether it opens a file for writing. `2>&1` does not. */
  writes: boolean;
}

/** What a shell's syntax tells about a command, whatever its program is. */
export interface WrittenCommand {
  shell: ShellKind;
  /** The program, then its arguments. None for a lone assignment or redirect. */
  words: ShellWord[];
  /** The names of the variables that it sets: `CI` in `CI=1 make` and in `env CI=1 make`. */
  assignments: string[];
  /** Its own, and those of the groups and wrappers around it. */
  redirects: Redirect[];
  /** Whether its standard input is a pipe. */
  piped: boolean;
  /** The commands whose output it is given: the stage before it in a pipeline, the head of its loop, or its wrapper. */
  fedBy: WrittenCommand[];
}

/** One program with its arguments. */
export interface SimpleCommand extends WrittenCommand {
  /** The first word in lower case, without its folder or an extension such as `.exe`. */
  program: string;
  /** How many wrappers are around it. */
  depth: number;
  /** Whether it runs other commands, which are listed after it: `sudo`, `env`, `xargs`, `sh -c`, `find -exec`. */
  wraps: boolean;
  /** Whether it runs a script that the line does not show: `curl … | sh`, `eval "$x"`. */
  runsUnseenScript: boolean;
  /** Whether `xargs` or `find` gives it more operands. */
  openEnded: boolean;
}

export interface ShellLine<Command = SimpleCommand> {
  /** Every command at any depth, each wrapper before what it runs. */
  commands: Command[];
  /** If false, `commands` is only what could be made out. */
  parses: boolean;
}

/** From offsets in the source being read to offsets in the line, of which the source may be a quoted part. */
export type Place = (start: number, end: number) => Span | undefined;

/** What a program such as `sudo` or `cmd /c` runs. */
export interface Wrapped {
  commands?: ShellWord[][];
  assignments?: string[];
  openEnded?: boolean;
  /** Words that, joined by spaces, are shell source. */
  script?: ShellWord[];
  /** The shell that reads the script or the commands. By default a script is sh. */
  shell?: ShellKind;
  /** A shell that takes its script from standard input. */
  readsInput?: boolean;
  /** The file that a shell is to run. */
  file?: ShellWord;
  /** The script is there, but cannot be decoded. */
  unreadable?: boolean;
}

export function commandText({ words }: WrittenCommand): string {
  return words.map(({ written }) => written).join(' ');
}

export function fileNameOf(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1).toLowerCase();
}

export function programOf(path: string): string {
  return fileNameOf(path).replace(/(?<=.)\.(?:exe|com|cmd|bat|ps1)$/, '');
}

export function isFlag(word: string): boolean {
  return /^-[^\s=]+(?:=|$)/.test(word);
}

/** A word that is implied by the line and does not stand in it. */
export function impliedWord(text: string, literal = true): ShellWord {
  return { text, written: text, literal };
}
