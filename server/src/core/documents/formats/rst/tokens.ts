/** The inline markup of a paragraph, by the rules of Docutils. It does not nest, and needs the right characters around it. */
import { lazy } from '../../../text/lazy';
import type { Span } from '../../../text/span';

export interface Token extends Span {
  kind:
    | 'emphasis'
    | 'strong'
    | 'literal'
    /** Interpreted text, whose `role` is empty if it names none. */
    | 'role'
    /** `name_` or `` `words <address>`_ ``. */
    | 'reference'
    /** The same with two underscores. */
    | 'anonymous'
    | 'target'
    | 'substitution'
    | 'footnote'
    | 'escape'
    /** A mark that opens markup which nothing closes. */
    | 'unclosed';
  /** The text without its marks. */
  content: Span;
  role?: string;
}

/** Outside ASCII, any bracket, quote, dash or other punctuation will do. */
const BEFORE = lazy(() => /[\s"'(<[{/:-]|(?![\0-~])[\p{Ps}\p{Pi}\p{Pf}\p{Pd}\p{Po}]/u);
const AFTER = lazy(() => /[\s"')>\]}/:\\.,;!?-]|(?![\0-~])[\p{Pe}\p{Pi}\p{Pf}\p{Pd}\p{Po}]/u);
const ALPHANUMERIC = lazy(() => /[\p{L}\p{N}]/u);
const JOINERS = '-._+:';
const FOOTNOTE = lazy(() => /\[(?:[#*]|#?[\p{L}\d][\p{L}\d._+:-]{0,100})\]_/uy);
const ROLE_AFTER = lazy(() => /:([\p{L}\d]+(?:[-._+:][\p{L}\d]+){0,9}):/uy);
/** A mark between one of these pairs is only being mentioned, and opens no markup. */
const PAIRS = ` "" '' () <> [] {} “” ‘’ „“ ‚‘ «» »« （） 「」 『』 `;

export function canOpenAfter(character: string | undefined): boolean {
  return character === undefined || BEFORE().test(character);
}

export function canCloseBefore(character: string | undefined): boolean {
  return character === undefined || AFTER().test(character);
}

/** The inline markup of `text`, which starts at `offset` in its document. */
export function tokensOf(text: string, offset = 0): Token[] {
  const tokens = /[\\*`|_]/.test(text) ? new Scanner(text).scan() : [];
  for (const token of tokens) {
    token.start += offset;
    token.end += offset;
    token.content = { start: token.content.start + offset, end: token.content.end + offset };
  }
  return tokens;
}

class Scanner {
  /** Where the last markup ended. Any markup may open there. */
  #from = 0;
  /** The kinds of markup that have no closer in the rest of the text. */
  readonly #unclosed = new Set<string>();

  constructor(private readonly text: string) {}

  scan(): Token[] {
    const tokens: Token[] = [];
    const marks = /[\\*`|_[]/g;
    while (marks.test(this.text)) {
      const token = this.#tokenAt(marks.lastIndex - 1);
      if (!token) continue;
      if (token.kind !== 'escape') this.#from = token.end;
      // A name may open with an escaped sign.
      while (token.start < (tokens.at(-1)?.end ?? 0)) tokens.pop();
      tokens.push(token);
      marks.lastIndex = token.end;
    }
    return tokens;
  }

  #tokenAt(at: number): Token | undefined {
    const { text } = this;
    const isDouble = text[at + 1] === text[at];
    switch (text[at]) {
      case '\\':
        return tokenOf('escape', at, 1, Math.min(at + 2, text.length), 0);
      case '*':
        return isDouble ? this.#enclosed('strong', at, '**', '**') : this.#enclosed('emphasis', at, '*', '*');
      case '|':
        return isDouble ? undefined : this.#enclosed('substitution', at, '|', '|');
      case '`':
        return isDouble ? (this.#emptyTerm(at) ?? this.#enclosed('literal', at, '``', '``')) : this.#interpreted(at);
      case '[':
        return this.#footnote(at);
      default:
        return (text[at + 1] === '`' ? this.#enclosed('target', at, '_`', '`') : undefined) ?? this.#name(at);
    }
  }

  #canOpenAt(at: number): boolean {
    return at === this.#from || canOpenAfter(this.text[at - 1]);
  }

  #enclosed(kind: Token['kind'], start: number, open: string, close: string): Token | undefined {
    const { text } = this;
    const inside = start + open.length;
    if (!this.#canOpenAt(start) || !/\S/.test(text[inside] ?? ' ')) return undefined;
    if (start > this.#from && PAIRS.includes(` ${text[start - 1]}${text[inside]} `)) return undefined;
    let at = this.#unclosed.has(kind) ? -1 : text.indexOf(close, inside + 1);
    for (; at >= 0; at = text.indexOf(close, at + 1)) {
      const isSpaced = /\s/.test(text[at - 1]!) && !(kind === 'role' && this.#isEscaped(at - 1));
      if (isSpaced || (kind !== 'literal' && this.#isEscaped(at))) continue;
      const suffix = this.#suffixesAt(at + close.length, kind).find((one) =>
        canCloseBefore(text[at + close.length + one.length]),
      );
      if (suffix !== undefined)
        return tokenOf(kind, start, open.length, at + close.length + suffix.length, close.length + suffix.length);
    }
    this.#unclosed.add(kind);
    return tokenOf('unclosed', start, 0, inside, 0);
  }

  /** The suffixes that may follow a closing mark at `at`, the longest first. */
  #suffixesAt(at: number, kind: Token['kind']): string[] {
    if (kind !== 'role' && kind !== 'substitution') return [''];
    ROLE_AFTER().lastIndex = at;
    const role = kind === 'role' ? ROLE_AFTER().exec(this.text)?.[0] : undefined;
    return [...(role ? [role] : []), '__', '_', ''].filter((suffix) => this.text.startsWith(suffix, at));
  }

  #isEscaped(at: number): boolean {
    let first = at;
    while (this.text[first - 1] === '\\') first--;
    return (at - first) % 2 === 1;
  }

  #interpreted(at: number): Token | undefined {
    const { text } = this;
    const start = (text[at - 1] === ':' ? this.#startOfName(at - 1, ':') : undefined) ?? at;
    const token = this.#enclosed('role', start, text.slice(start, at + 1), '`');
    if (token?.kind !== 'role') return token;
    const suffix = text.slice(token.content.end + 1, token.end);
    if (suffix.startsWith('_')) token.kind = suffix === '_' ? 'reference' : 'anonymous';
    else token.role = (text.slice(start, at) || suffix).slice(1, -1).toLowerCase();
    return token;
  }

  /**
   * Reads an empty `:term:` role. An editor closes the backtick as it is typed, and the pair must not open a literal.
   */
  #emptyTerm(at: number): Token | undefined {
    const isEmpty = at - 6 >= this.#from && this.text.startsWith(':term:', at - 6) && canCloseBefore(this.text[at + 2]);
    return isEmpty ? { ...tokenOf('role', at - 6, 7, at + 2, 1), role: 'term' } : undefined;
  }

  #footnote(at: number): Token | undefined {
    FOOTNOTE().lastIndex = at;
    const isOne = this.#canOpenAt(at) && FOOTNOTE().test(this.text) && canCloseBefore(this.text[FOOTNOTE().lastIndex]);
    return isOne ? tokenOf('footnote', at, 1, FOOTNOTE().lastIndex, 2) : undefined;
  }

  #name(at: number): Token | undefined {
    const marks = this.text[at + 1] === '_' ? 2 : 1;
    const start = canCloseBefore(this.text[at + marks]) ? this.#startOfName(at, '') : undefined;
    return start === undefined
      ? undefined
      : tokenOf(marks === 1 ? 'reference' : 'anonymous', start, 0, at + marks, marks);
  }

  /** The start of the longest name that ends at `end` and can open markup. A name is words joined by single signs. */
  #startOfName(end: number, lead: string): number | undefined {
    const { text } = this;
    let start: number | undefined;
    for (let at = end - 1; at >= this.#from + lead.length; at--) {
      const isLetter = ALPHANUMERIC().test(text[at]!);
      if (!isLetter && (at === end - 1 || !JOINERS.includes(text[at]!) || !ALPHANUMERIC().test(text[at + 1]!))) break;
      if (isLetter && text.startsWith(lead, at - lead.length) && this.#canOpenAt(at - lead.length))
        start = at - lead.length;
    }
    return start;
  }
}

function tokenOf(kind: Token['kind'], start: number, opening: number, end: number, closing: number): Token {
  return { kind, start, end, content: { start: start + opening, end: end - closing }, role: undefined };
}
