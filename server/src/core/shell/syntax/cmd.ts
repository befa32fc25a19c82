/** Reads the syntax of cmd.exe, as it is typed at the prompt or written in a batch file. */
import {
  impliedWord,
  type Place,
  type Redirect,
  type ShellLine,
  type ShellWord,
  type WrittenCommand,
} from '../command';
import { Scanner } from './scanner';

/** Blanks, and a caret that continues the line. */
const SPACE = /(?:[^\S\n]|\^\r?\n)*/y;
const BEFORE_COMMAND = /(?:[^\S\n]|\^\r?\n|[@,;])*/y;
const COMMENT_OR_LABEL = /(?:rem(?=\s|$)|:).*/iy;
const OPERATOR = /[&|\n]|$/y;
const REDIRECT = /\d?(?:>>?|<)(?:&\d)?/y;
const COMPARISON = /(?:equ|neq|lss|leq|gtr|geq)(?=\s)/iy;
/** `%PATH%`, `!name!`, a loop's `%f` and a batch file's `%1`. */
const VARIABLE = /%[\w~*]|!\w+!/;
/** These end at a slash, as in `rd/s/q`. */
const NAME_BEFORE_SWITCH = /(?:rd|rmdir|del|erase|dir|cmd(?:\.exe)?)(?=\/)/iy;
/** cmd's own commands take `\"` for the end of a path. Any other program takes it for a quote within its argument. */
const TAKES_PATHS = /^(?:rd|rmdir|del|erase|dir|cd|pushd|md|mkdir|copy|move|start)$/i;

export function readCmd(source: string, place: Place): ShellLine<WrittenCommand> {
  const reader = new CmdReader(source, place);
  reader.statements([]);
  return reader;
}

class CmdReader extends Scanner {
  /** How many parentheses are open. Outside any, `)` is an ordinary character. */
  private depth = 0;

  statements(fedBy: WrittenCommand[]): void {
    while (this.next !== '' && !this.closesGroup()) {
      this.chain(fedBy);
      this.take(/\n/y);
    }
  }

  private closesGroup(): boolean {
    return this.depth > 0 && this.next === ')';
  }

  private endsCommand(): boolean {
    this.take(SPACE);
    return this.sees(OPERATOR) || this.closesGroup();
  }

  /** The commands up to the end of the line or of the group. */
  private chain(fedBy: WrittenCommand[]): void {
    let operator: string | undefined;
    let before: WrittenCommand[] = [];
    do {
      const piped = operator === '|';
      before = this.foundBy(() => this.statement(piped, piped ? before : fedBy));
      this.take(SPACE);
    } while ((operator = this.take(/&&?|\|\|?/y)));
  }

  private statement(piped: boolean, fedBy: WrittenCommand[]): void {
    this.take(BEFORE_COMMAND);
    if (this.take(COMMENT_OR_LABEL)) return;
    if (this.take(/\(/y)) this.group(fedBy);
    else if (this.take(/if(?=\s)/iy)) this.condition(fedBy);
    else if (this.take(/for(?=\s)/iy)) this.loop();
    else this.command(piped, fedBy);
  }

  private group(fedBy: WrittenCommand[]): void {
    this.depth++;
    this.statements(fedBy);
    this.depth--;
    if (!this.take(/\)/y)) this.parses = false;
    this.take(SPACE);
    // Redirects may follow, or the other branch of an `if`.
    if (this.take(/else(?=[\s(])/iy)) this.statement(false, fedBy);
    else this.command(false, fedBy);
  }

  private condition(fedBy: WrittenCommand[]): void {
    this.take(/(?:[ \t]+(?:\/i|not)(?=\s))*[ \t]*/iy);
    const isTest = this.take(/(?:exist|defined|errorlevel|cmdextversion)[ \t]+/iy);
    if (!isTest) {
      this.take(/(?:"[^"\n]*"|[^\s=])*[ \t]*/y);
      if (!this.take(/==/y) && !this.take(COMPARISON)) this.parses = false;
    }
    if (!this.endsCommand()) this.word();
    if (this.endsCommand()) this.parses = false;
    else this.statement(false, fedBy);
  }

  /** The head is listed as a command, `for /r`, that feeds the body. */
  private loop(): void {
    const words = [impliedWord('for')];
    while (!this.endsCommand() && !this.sees(/in\s*\(/iy)) words.push(this.word());
    const set = this.take(/in\s*\((?:"[^"]*"|\^[^]|[^")^])*\)\s*do(?=[\s(])/iy);
    if (!set) return void (this.parses = false);
    const head = this.foundBy(() => {
      this.add(words, [], false, []);
      // `for /f %l in ('git status') do …` runs what is quoted.
      const command = /^in\s*\(\s*(['`])([^]*)\1/i.exec(set)?.[2];
      if (command) this.commands.push(...readCmd(command.replace(/\^([^])/g, '$1'), () => undefined).commands);
    });
    this.chain(head);
  }

  private command(piped: boolean, fedBy: WrittenCommand[]): void {
    const words: ShellWord[] = [];
    const redirects: Redirect[] = [];
    while (!this.endsCommand()) {
      if (this.sees(/<</y)) return this.giveUp();
      const start = this.at;
      const operator = this.take(REDIRECT);
      if (operator?.includes('&')) continue;
      const name = words.length === 0 && !operator && this.take(NAME_BEFORE_SWITCH);
      if (name) words.push(this.wordFrom(start, name, true));
      else if (!operator) words.push(this.word(words[0] && !TAKES_PATHS.test(words[0].text)));
      else if (this.endsCommand()) this.parses = false;
      else redirects.push({ operator, target: this.word(), writes: operator.includes('>') });
    }
    if (words.length + redirects.length > 0) this.add(words, redirects, piped, fedBy);
  }

  private add(words: ShellWord[], redirects: Redirect[], piped: boolean, fedBy: WrittenCommand[]): void {
    this.commands.push({ shell: 'cmd', words, assignments: [], redirects, piped, fedBy });
  }

  private word(backslashEscapes = false): ShellWord {
    const start = this.at;
    let text = '';
    // cmd counts every quote, to find its operators. The program then splits its arguments, and skips a `\"`.
    let quoted = false;
    let inArgument = false;
    do {
      const taken = (backslashEscapes && this.take(/\\"|\\\\(?=")/y)) || this.character(quoted);
      if (taken === '"' || taken === '\\"') quoted = !quoted;
      if (taken === '"') inArgument = !inArgument;
      else if (!taken.endsWith('\n')) text += taken.at(-1);
    } while (!this.endsWord(quoted, inArgument));
    return this.wordFrom(start, text, !VARIABLE.test(text));
  }

  private character(quoted: boolean): string {
    return (!quoted && this.take(/\^\r?[^]/y)) || this.source[this.at++]!;
  }

  private endsWord(quoted: boolean, inArgument: boolean): boolean {
    if (this.sees(/\r?\n|$/y) || (!inArgument && this.sees(/\s/y))) return true;
    return !quoted && (this.sees(/[&|<>]/y) || this.closesGroup());
  }
}
