/** From lines to a tree of elements, by the rules of Docutils. */
import { lazy } from '../../../text/lazy';
import { DEEPEST } from '../../../text/nesting';
import { directiveChildren } from './directives';
import { branch, leaf, leaves, type BodyReader, type Element } from './element';
import { after, endOfFilled, endOfIndented, marginOf, upTo, widthOf, type Line } from './lines';
import { isAdornment, markerAt, type Marker } from './markers';
import { tableAt } from './tables';

const EXPLICIT = /^(?:\.\.|__)(?:[ \t]|$)/;
const DIRECTIVE = lazy(() => /^([\p{L}\d][\p{L}\d._+:-]{0,100}?) ?::(?=[ \t]|$)/u);
const FOOTNOTE = lazy(() => /^\[(?:[#*]|#?[\p{L}\d][\p{L}\d._+:-]*)\](?=[ \t]|$)/u);
const TARGET = /^_(?:`([^`]+)`|((?:[^\\]|\\.){1,500}?)) ?:(?=[ \t]|$)/;
const SUBSTITUTION = /^\|(\S[^|]*)\|(?=[ \t]|$)/;
/** Fields that name a type, which Sphinx looks up. */
const TYPE_FIELD = /^:(?:r|var|param|kw|y|yield)?type\b|^:meta\b/;
/** An adornment that is shorter than this makes a title only if it is at least as long as the title. */
export const SHORTEST_RULE = 4;

export function readElements(lines: Line[], margin = 0): Element[] {
  return new Body(lines, margin, 0).read();
}

/** The lines of a page, an item, a cell or a directive. Each method reads one element, and moves past it. */
class Body {
  #at = 0;

  constructor(
    private readonly lines: Line[],
    private readonly margin: number,
    private readonly depth: number,
  ) {}

  read(): Element[] {
    if (this.depth > DEEPEST) return leaves('unread', this.lines);
    const elements: Element[] = [];
    while (this.#skipBlankLines()) {
      const element = this.#element();
      elements.push(element);
      for (let last: Element | undefined = element; last?.kind === 'paragraph' && opensLiteral(last.lines);)
        if ((last = this.#literalBlock())) elements.push(last);
    }
    return elements;
  }

  readonly #inner: BodyReader = (lines, margin = marginOf(lines)) => new Body(lines, margin, this.depth + 1).read();

  get #line(): Line {
    return this.lines[this.#at]!;
  }

  #skipBlankLines(): boolean {
    while (this.lines[this.#at]?.text === '') this.#at++;
    return this.#at < this.lines.length;
  }

  #takeUpTo(end: number): Line[] {
    return this.lines.slice(this.#at, (this.#at = end));
  }

  #takeIndented(column = this.margin + 1): Line[] {
    return this.#takeUpTo(endOfIndented(this.lines, this.#at, column));
  }

  #element(): Element {
    const line = this.#line;
    if (line.indent > this.margin) {
      const quoted = this.#takeIndented();
      return branch('quote', line, quoted.at(-1)!, this.#inner(quoted));
    }
    const marker = markerAt(this.lines, this.#at);
    if (marker) return this.#list(marker);
    if (EXPLICIT.test(line.text)) return this.#explicit();
    if (/^>>>(?: |$)/.test(line.text)) return leaf('code', this.#takeUpTo(endOfFilled(this.lines, this.#at)));
    return this.#table() ?? this.#overlined() ?? this.#underlined() ?? this.#definitions() ?? this.#paragraph();
  }

  #list({ kind, style }: Marker): Element {
    const items: Element[] = [];
    do {
      const marker = this.#line.indent === this.margin ? markerAt(this.lines, this.#at) : undefined;
      if (marker?.style !== style) break;
      items.push(this.#item(marker));
    } while (this.#skipBlankLines());
    const name = kind === 'field' ? 'fields' : undefined;
    return {
      ...branch(kind === 'bullet' || kind === 'ordinal' ? 'list' : 'group', items[0]!, items.at(-1)!, items),
      name,
    };
  }

  #item({ kind, length }: Marker): Element {
    const line = this.lines[this.#at++]!;
    const first = after(line, length);
    if (kind === 'line') {
      const rest = this.#takeUpTo(endOfFilled(this.lines, this.#at, ({ indent }) => indent > this.margin));
      return branch('group', line, rest.at(-1) ?? line, leaves('paragraph', [first, ...rest]));
    }
    const isAligned = first.text !== '' && (kind === 'bullet' || kind === 'ordinal');
    const rest = this.#takeIndented(isAligned ? first.indent : undefined);
    const lines = isAligned ? [first, ...rest] : hanging(first, rest);
    return branch('group', line, rest.at(-1) ?? line, TYPE_FIELD.test(line.text) ? [] : this.#inner(lines));
  }

  #explicit(): Element {
    const line = this.lines[this.#at++]!;
    const first = after(line, 2);
    const isEmptyComment = line.text === '..' && !this.lines[this.#at]?.text;
    const rest = isEmptyComment ? [] : this.#takeIndented();
    const whole = (kind: Element['kind'], children: Element[] = []): Element =>
      branch(kind, line, rest.at(-1) ?? line, children);
    if (line.text.startsWith('__')) return whole('target');

    const footnote = FOOTNOTE().exec(first.text)?.[0];
    if (footnote) return whole('group', this.#inner(hanging(after(first, footnote.length), rest)));
    const [target, quoted, plain] = TARGET.exec(first.text) ?? [];
    if (target) {
      const lines = [after(first, target.length), ...rest].filter(({ text }) => text !== '');
      return { ...whole('target'), name: quoted ?? plain, lines };
    }
    const [substitution = '', substituted] = SUBSTITUTION.exec(first.text) ?? [];
    const call = after(first, substitution.length);
    const [opener, written] = DIRECTIVE().exec(call.text) ?? [];
    if (!opener) return whole(substitution ? 'substitution' : 'comment');
    const name = written!.toLowerCase();
    const lines = hanging(after(call, opener.length), rest);
    const directive = { ...whole('directive', directiveChildren(name, lines, this.#inner)), name, lines };
    return substitution ? { ...whole('substitution', [directive]), name: substituted } : directive;
  }

  #table(): Element | undefined {
    const table = tableAt(this.lines, this.#at, this.#inner);
    if (table) this.#at = table.next;
    return table?.element;
  }

  /** Reads a title with an overline, or a rule between two parts of a section. */
  #overlined(): Element | undefined {
    if (!isAdornment(this.#line)) return undefined;
    const [over, title, under] = [this.#line, this.lines[this.#at + 1], this.lines[this.#at + 2]];
    const isLong = over.text.length >= SHORTEST_RULE;
    if (title?.text && under?.text === over.text && (isLong || widthOf(title.text) <= over.text.length)) {
      this.#at += 3;
      return { ...leaf('title', [title]), start: over.start, end: under.end, adornments: [over, under] };
    }
    if (!isLong) return undefined;
    // With text under it, it is a title that Docutils drops as faulty.
    const lines = this.#takeUpTo(endOfFilled(this.lines, this.#at));
    return branch('group', over, lines.at(-1)!, leaves('paragraph', lines.slice(1), 'read-only'));
  }

  #underlined(): Element | undefined {
    const [title, under] = [this.#line, this.lines[this.#at + 1]];
    if (under?.indent !== this.margin || !isAdornment(under)) return undefined;
    if (under.text.length < SHORTEST_RULE && under.text.length < widthOf(title.text)) return undefined;
    this.#at += 2;
    return { ...leaf('title', [title]), end: under.end, adornments: [under] };
  }

  #definitions(): Element | undefined {
    const items: Element[] = [];
    while (this.#skipBlankLines() && this.#isAtTerm()) {
      const term = this.lines[this.#at++]!;
      const lines = this.#takeIndented();
      // The author meant a literal block, and left out the blank line.
      const limit = opensLiteral([term]) ? 'read-only' : undefined;
      const name = leaf('term', [upTo(term, term.text.search(/ : |$/))], 'words-only');
      items.push(
        branch(
          'group',
          term,
          lines.at(-1)!,
          [name, branch('group', lines[0]!, lines.at(-1)!, this.#inner(lines))],
          limit,
        ),
      );
    }
    return items[0] && branch('group', items[0], items.at(-1)!, items);
  }

  #isAtTerm(): boolean {
    const { text, indent } = this.#line;
    const next = this.lines[this.#at + 1];
    if (indent !== this.margin || !next?.text || next.indent <= indent) return false;
    const opensOther = EXPLICIT.test(text) || /^>>>(?: |$)|^[=+][-=+ ]+$/.test(text) || isAdornment(this.#line);
    return !opensOther && !markerAt(this.lines, this.#at);
  }

  #paragraph(): Element {
    return leaf(
      'paragraph',
      this.#takeUpTo(endOfFilled(this.lines, this.#at + 1, ({ indent }) => indent <= this.margin)),
    );
  }

  /** Reads the literal block after `::`. It is indented, or each of its lines opens with the same sign. */
  #literalBlock(): Element | undefined {
    if (!this.#skipBlankLines()) return undefined;
    if (this.#line.indent > this.margin) return leaf('code', this.#takeIndented());
    const sign = /^[!-/:-@[-`{-~]/.exec(this.#line.text)?.[0];
    const isQuoted = ({ text, indent }: Line): boolean => text[0] === sign && indent === this.margin;
    if (sign) return leaf('code', this.#takeUpTo(endOfFilled(this.lines, this.#at, isQuoted)));
    // The next element may be the code, left unindented. A link at its start would make it a literal block, so it is
    // read-only.
    const next = this.#element();
    return next.kind === 'title' ? next : { ...next, limit: 'read-only' };
  }
}

export function opensLiteral(lines: Line[]): boolean {
  const { text } = lines.at(-1)!;
  return text.endsWith('::') && !text.endsWith('\\::');
}

/** Gives the text after a marker the same margin as the lines under it. */
function hanging(first: Line, rest: Line[]): Line[] {
  return [{ ...first, indent: rest.length > 0 ? marginOf(rest) : first.indent }, ...rest];
}
