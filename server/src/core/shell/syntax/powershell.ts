/**
 * Reads PowerShell far enough to find every command and its words. An expression is not understood, only searched for
 * the commands and method calls in it.
 */
import {
  impliedWord,
  type Place,
  type Redirect,
  type ShellLine,
  type ShellWord,
  type WrittenCommand,
} from '../command';
import { Scanner } from './scanner';

/** Blanks, comments, and a backtick that continues the line. */
const SPACE = /(?:[^\S\n]|`\r?\n|<#[^]*?#>|#.*)*/y;
const STATEMENT_END = /[;\n|&)}]|$/y;
const WORD_END = /[\s;|&)}]|`\r?\n|$/y;
const PIPE = /\s*\|(?!\|)/y;
const REDIRECT = /[1-6*]?>>?(?:&[12])?/y;
const CALL_OPERATOR = /&(?!&)|\.(?=[\s'"$({])/y;
const EXPRESSION_START = /[$@'"([{!+,-]|(?:0x[\da-f]+|\d+(?:[kmgtp]b)?)(?![a-z\d])/iy;
const GROUP_START = /[$@]?\(|@?\{/y;
const VARIABLE = /\$(?:\{[^}]*\}|[\w:?$^\u00c0-\u1fff]+)/y;
const SPLAT = /@\w+(?=[\s;|)}]|$)/y;
const HERE_STRING_START = /@['"][^\S\n]*\n/y;
/** `@('a', 'b')`, whose items are as good as separate arguments. */
const LIST_OF_STRINGS = /@?\((?=(?:[ ,]*(?:'[^']*'|"[^"$`]*"))+ *\)(?![.[]))/y;
const METHOD_NAME = /(?:\[[\w.]+\]::|\.)\w+$/;

const keywords = (words: string): RegExp => new RegExp(`(?:${words.replaceAll(' ', '|')})(?=[\\s({;]|$)`, 'iy');
const BEFORE_CONDITION = keywords('if elseif while until for param');
const BEFORE_BLOCK = keywords('else do try catch finally trap data function filter begin process end');
const BEFORE_LABELS = keywords('switch enum class');
const BEFORE_PIPELINE = /(?:return|throw|exit|break|continue)(?=[\s({;]|$)/iy;
/** Without the parenthesis, `foreach` is an alias of `ForEach-Object`. */
const FOREACH = /foreach\s*(?=\()/iy;

const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t' };
const CLOSERS: Record<string, string> = { '(': ')', '{': '}', '[': ']' };

type Piece = Pick<ShellWord, 'text' | 'literal'>;

export function readPowerShell(source: string, place: Place): ShellLine<WrittenCommand> {
  // PowerShell takes typographic quotes for plain ones. The offsets stay as they are.
  const reader = new PowerShellReader(source.replace(/[‘’‚‛]/g, "'").replace(/[“”„]/g, '"'), place);
  reader.statements('');
  return reader;
}

class PowerShellReader extends Scanner {
  /** What feeds the pipeline stage or the loop that is being read. */
  private fedBy: WrittenCommand[] = [];

  /** Reads up to and past `closer`. With `labelled`, a statement starts with a name that is no command, as in a hash table. */
  statements(closer: string, labelled = false): void {
    for (this.skipLines(); this.next !== closer; this.skipLines()) {
      const start = this.at;
      if (this.next === '') return this.giveUp();
      if (this.take(/;/y)) continue;
      if (labelled) this.expression(closer);
      else if (!this.keywordStatement()) this.pipeline();
      if (this.at === start) this.stray();
    }
    this.at += closer.length;
  }

  private skipLines(): void {
    do this.take(SPACE);
    while (this.take(/\n/y));
  }

  /** `else`, `catch` and the like are read as statements of their own. */
  private keywordStatement(): boolean {
    if (this.take(FOREACH)) {
      const head = this.foundBy(() => this.group());
      this.fed(head, () => this.expectGroup('{'));
    } else if (this.take(BEFORE_CONDITION)) {
      this.expectGroup('(');
      this.take(SPACE);
      if (this.next === '{') this.group();
    } else if (this.take(BEFORE_LABELS)) this.headAndBlock(true);
    else if (this.take(BEFORE_BLOCK)) this.headAndBlock(false);
    else return false;
    return true;
  }

  private headAndBlock(labelled: boolean): void {
    for (this.skipLines(); this.next !== '{' && !this.sees(STATEMENT_END); this.skipLines()) this.expressionPart();
    this.expectGroup('{', labelled);
  }

  private expectGroup(opener: string, labelled = false): void {
    this.skipLines();
    if (this.next === opener) this.group(labelled);
    else this.parses = false;
  }

  private fed(by: WrittenCommand[], read: () => void): void {
    const outer = this.fedBy;
    this.fedBy = by;
    read();
    this.fedBy = outer;
  }

  /** With the pipelines that `&&` and `||` chain to it. */
  private pipeline(): void {
    do {
      let stage = this.foundBy(() => this.stage(false));
      while (this.take(PIPE)) {
        const before = stage;
        stage = this.foundBy(() => this.fed(before, () => this.stage(true)));
      }
    } while (this.take(/&&|\|\|/y));
    this.take(/&/y);
  }

  private stage(piped: boolean): void {
    this.skipLines();
    if (this.take(CALL_OPERATOR)) this.command(piped);
    else if (this.take(BEFORE_PIPELINE)) {
      this.take(SPACE);
      if (this.sees(CALL_OPERATOR) || !this.sees(STATEMENT_END)) this.stage(false);
    } else if (this.sees(STATEMENT_END)) this.parses = false;
    else if (this.sees(EXPRESSION_START)) this.expression();
    else this.command(piped);
  }

  private expression(closer?: string): void {
    for (this.take(SPACE); !this.sees(STATEMENT_END) && this.next !== closer; this.take(SPACE)) {
      // What is assigned or looped over may be a command.
      if (this.take(/=|in(?=\s)/iy)) {
        this.skipLines();
        if (!this.keywordStatement()) this.pipeline();
        return;
      }
      if (!this.redirect([])) this.expressionPart();
    }
  }

  private expressionPart(): void {
    const start = this.at;
    if (this.next === '<') return this.stray();
    if (this.next === '[') return this.group(true);
    if (this.quoted() || this.take(VARIABLE)) return;
    if (!this.sees(GROUP_START)) return void this.take(/[\w-]+|`?[^]/y);
    const method = this.next === '(' && METHOD_NAME.exec(this.source.slice(Math.max(0, start - 80), start))?.[0];
    this.group();
    if (method) this.add([impliedWord(method), impliedWord(this.source.slice(start, this.at), false)], [], false);
  }

  private group(labelled = false): void {
    const opener = this.take(/[$@]?./y)!;
    this.statements(CLOSERS[opener.at(-1)!]!, labelled || opener === '@{');
  }

  private command(piped: boolean): void {
    const words: ShellWord[] = [];
    const redirects: Redirect[] = [];
    const inArguments = this.foundBy(() => {
      for (this.take(SPACE); !this.sees(STATEMENT_END); this.take(SPACE)) {
        if (this.next === '<') this.stray();
        else if (this.take(/--%/y)) this.verbatimWords(words);
        else if (this.take(LIST_OF_STRINGS)) this.listItems(words);
        else if (!this.take(/,\s*/y) && !this.redirect(redirects)) words.push(this.word(words.length === 0));
      }
    });
    if (words.length === 0) this.parses = false;
    this.add(words, redirects, piped, inArguments);
  }

  private add(words: ShellWord[], redirects: Redirect[], piped: boolean, inArguments: WrittenCommand[] = []): void {
    const fedBy = [...this.fedBy, ...inArguments];
    this.commands.push({ shell: 'powershell', words, assignments: [], redirects, piped, fedBy });
  }

  /** Skips a character that cannot stand here, such as `<`. */
  private stray(): void {
    if (this.sees(/<[<#]/y)) return this.giveUp();
    this.parses = false;
    this.at++;
  }

  private redirect(redirects: Redirect[]): boolean {
    const operator = this.take(REDIRECT);
    if (!operator || operator.includes('&')) return operator !== undefined;
    this.take(SPACE);
    if (this.sees(STATEMENT_END)) this.parses = false;
    else redirects.push({ operator, target: this.word(false), writes: true });
    return true;
  }

  /** After `--%`, the rest of the line goes to the program as it is. */
  private verbatimWords(words: ShellWord[]): void {
    for (const word of this.take(/(?:"[^"\n]*"|[^|\n])*/y)!.match(/(?:"[^"]*"|\S)+/g) ?? [])
      words.push(impliedWord(word.replaceAll('"', ''), !word.includes('%')));
  }

  private listItems(words: ShellWord[]): void {
    while (this.next !== '' && !this.take(/[ ,]*\)/y)) {
      this.take(/[ ,]*/y);
      words.push(this.word(false));
    }
  }

  private word(isName: boolean): ShellWord {
    const start = this.at;
    // A comma separates the items of a list, but not in a flag such as `--only=a,b`.
    const enders = (this.next === '-' ? '' : ',') + (isName ? '({' : '');
    let text = '';
    let literal = !this.sees(SPLAT);
    do {
      const piece = this.quoted() ?? this.expansion(GROUP_START) ?? this.character();
      text += piece.text;
      literal &&= piece.literal;
    } while (!this.sees(WORD_END) && !enders.includes(this.next));
    return this.wordFrom(start, text, literal);
  }

  /** A variable or a group, as it is written. */
  private expansion(groupStart: RegExp): Piece | undefined {
    const start = this.at;
    if (this.sees(groupStart)) this.group();
    else if (!this.take(VARIABLE)) return undefined;
    return { text: this.source.slice(start, this.at), literal: false };
  }

  private character(): Piece {
    const taken = this.take(/`?[^]/y) ?? '';
    return { text: taken.length > 1 ? (ESCAPES[taken[1]!] ?? taken[1]!) : taken, literal: true };
  }

  /** A string or a here-string. */
  private quoted(): Piece | undefined {
    const opener = this.take(HERE_STRING_START) ?? this.take(/['"]/y);
    if (!opener) return undefined;
    const isHere = opener.length > 1;
    const quote = opener[isHere ? 1 : 0]!;
    const closer = isHere ? /(?<=\n)['"]@/y : /(['"])(?!\1)/y;
    const string = { text: '', literal: true };
    while (this.next !== quote || !this.take(closer)) {
      if (this.next === '') {
        this.parses = false;
        break;
      }
      // A doubled quote stands for one.
      if (!isHere && this.next === quote) this.at++;
      const { text, literal } =
        quote === '"'
          ? (this.expansion(/\$\(/y) ?? this.character())
          : { text: this.source[this.at++]!, literal: true };
      string.text += text;
      string.literal &&= literal;
    }
    return string;
  }
}
