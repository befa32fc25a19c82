import type { Place, ShellWord, WrittenCommand } from '../command';

/** A position in a script, and the commands found before it. The PowerShell and cmd readers build on it. */
export class Scanner {
  readonly commands: WrittenCommand[] = [];
  parses = true;
  protected at = 0;

  constructor(
    protected readonly source: string,
    protected readonly place: Place,
  ) {}

  /** Empty at the end. */
  protected get next(): string {
    return this.source.charAt(this.at);
  }

  /** Each pattern must be sticky. */
  protected sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    return pattern.test(this.source);
  }

  /** Moves past the pattern, if it comes next, and returns its text. */
  protected take(pattern: RegExp): string | undefined {
    if (!this.sees(pattern)) return undefined;
    return this.source.slice(this.at, (this.at = pattern.lastIndex));
  }

  protected wordFrom(start: number, text: string, literal: boolean): ShellWord {
    return { text, written: this.source.slice(start, this.at), literal, span: this.place(start, this.at) };
  }

  /** The commands that `read` finds. */
  protected foundBy(read: () => void): WrittenCommand[] {
    const first = this.commands.length;
    read();
    return this.commands.slice(first);
  }

  /** For a heredoc, which only sh has: its lines must not be taken for commands. */
  protected giveUp(): void {
    this.parses = false;
    this.at = this.source.length;
  }
}
