import type { Span } from '../text/span';

export type ShellKind = 'sh' | 'powershell' | 'cmd';

export interface ShellWord {
  /** Without its quotes. An expansion stays as written: `$HOME/x`. */
  text: string;
  /** With its quotes. */
  written: string;
  /** False if it holds a variable, a substitution or braces, so that only running it tells its value. A glob is literal. */
  literal: boolean;
  /** Where `written` stands in the line. Undefined in a heredoc and in escaped backticks, which are never edited. */
  span?: Span;
}

export interface Redirect {
  operator: string;
  /** For a heredoc, its body. */
  target: ShellWord;
  /** Whether it opens a file for writing. `2>&1` does not. */
  writes: boolean;
}

/** One program with its arguments. */
export interface SimpleCommand {
  /** The program, then its arguments. None for a lone assignment or redirect. */
  words: ShellWord[];
  /** The first word without its folder or `.exe`. */
  program: string;
  /** The names of the variables that it sets: `CI` in `CI=1 make` and in `env CI=1 make`. */
  assignments: string[];
  /** Its own, and those of the groups and wrappers around it. */
  redirects: Redirect[];
  /** Whether it runs other commands, which are listed after it: `sudo`, `env`, `xargs`, `sh -c`, `find -exec`. */
  wraps: boolean;
  /** Whether it runs a script that the line does not show: `curl … | sh`, `eval "$x"`. */
  runsUnseenScript: boolean;
  /** Whether `xargs` or `find` gives it more operands. */
  openEnded: boolean;
}

export interface ShellLine {
  /** Every command at any depth, each wrapper before what it runs. */
  commands: SimpleCommand[];
  /** If false, `commands` is only what could be made out. */
  parses: boolean;
}

export function commandText({ words }: SimpleCommand): string {
  return words.map(({ written }) => written).join(' ');
}

export function programOf(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1).replace(/\.exe$/i, '');
}

export function isFlag(word: string): boolean {
  return /^-[^\s=]+(?:=|$)/.test(word);
}
