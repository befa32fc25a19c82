/** HTML, and the components of Vue, Svelte and Astro: markup with scripts and styles in it. */
import type { SyntaxNode } from '@lezer/common';
import { firstIndex, overlaps, shifted, subtract, type Span } from '../../../../text/span';
import type { CommentOrString } from '../../format';
import type { Lexed, Lexer } from './lexer';
import { treeParser, type Parsed } from './tree';

/**
 * The lexers for scripts and styles, by their `lang` or `type` attribute, or else by the element's name. `expression`
 * is for `{…}`.
 */
export type InnerLexers = Partial<Record<string, Lexer>>;

interface Part extends Span {
  lexer: Lexer | undefined;
}

export interface PartState {
  lexer: Lexer | undefined;
  state: unknown;
}

interface State {
  markup: Parsed;
  parts: PartState[];
}

const FRONT_MATTER = /^(\s*---\r?\n)[^]*?\n---/;
const parse = treeParser('html', 'selfClosing noMatch');

export function htmlLexer(inner: InnerLexers): Lexer {
  return (text, earlierState) => {
    const earlier = earlierState as State | undefined;
    const front = inner.frontMatter && FRONT_MATTER.exec(text);
    const markup = parse(front ? ' '.repeat(front[0].length) + text.slice(front[0].length) : text, earlier?.markup);
    const { comments, values, parts } = walk(markup, inner);
    if (front) parts.unshift({ start: front[1]!.length, end: front[0].length - 3, lexer: inner.frontMatter });

    // The grammar does not know that braces hold code, so it may mistake the text of a string there for a tag.
    const expressions = expressionsIn(text, [...comments, ...parts]);
    const lexed: Lexed = { lexemes: [...comments], doubts: [...expressions] };
    for (const value of values) if (!overlapsAny(expressions, value)) lexed.lexemes.push(value);
    const taken = [...comments, ...parts].sort((a, b) => a.start - b.start);
    for (const expression of expressions)
      if (!overlapsAny(taken, expression)) readPart(text, { ...expression, lexer: inner.expression }, lexed);
    const states = readParts(text, parts, lexed, earlier?.parts);
    lexed.lexemes.sort((a, b) => a.start - b.start);
    return { ...lexed, state: { markup, parts: states } satisfies State };
  };
}

function walk(
  { text, tree }: Parsed,
  inner: InnerLexers,
): { comments: CommentOrString[]; values: CommentOrString[]; parts: Part[] } {
  const found = { comments: [] as CommentOrString[], values: [] as CommentOrString[], parts: [] as Part[] };
  const cursor = tree.cursor();
  do {
    const { name, from: start, to: end } = cursor;
    if (name === 'Comment') found.comments.push({ start, end, isComment: true });
    else if (name === 'AttributeValue') found.values.push({ start, end, isComment: false });
    else if (name === 'ScriptText' || name === 'StyleText') {
      const language = statedLanguage(cursor.node, text) ?? (name === 'ScriptText' ? 'script' : 'style');
      found.parts.push({ start, end, lexer: Object.hasOwn(inner, language) ? inner[language] : undefined });
    }
  } while (cursor.next());
  return found;
}

function statedLanguage(content: SyntaxNode, text: string): string | undefined {
  for (const { from, to } of content.parent?.firstChild?.getChildren('Attribute') ?? []) {
    const language = /^(?:lang|type)\s*=\s*["']?(?:\w+\/)?([\w+-]+)/i.exec(text.slice(from, to))?.[1];
    if (language) return language.toLowerCase();
  }
  return undefined;
}

/** The outermost pairs of braces in the markup. An unclosed brace takes the rest of the text. */
function expressionsIn(text: string, notMarkup: Span[]): Span[] {
  const expressions: Span[] = [];
  let depth = 0;
  for (const { start, end } of subtract({ start: 0, end: text.length }, notMarkup)) {
    for (const { 0: brace, index } of text.slice(start, end).matchAll(/[{}]/g)) {
      if (brace === '{' && depth++ === 0) expressions.push({ start: start + index, end: text.length });
      else if (brace === '}' && depth > 0 && --depth === 0) expressions.at(-1)!.end = start + index + 1;
    }
  }
  return expressions;
}

function overlapsAny(sorted: Span[], span: Span): boolean {
  const next = sorted[firstIndex(sorted.length, (index) => sorted[index]!.end > span.start)];
  return next !== undefined && overlaps(next, span);
}

export function readParts(text: string, parts: Part[], into: Lexed, earlier?: PartState[]): PartState[] {
  return parts.map((part, index) => {
    const before = earlier?.[index];
    const state = readPart(text, part, into, before?.lexer === part.lexer ? before?.state : undefined);
    return { lexer: part.lexer, state };
  });
}

/**
 * Lexes a script or a style, and returns the lexer's state. A part in an unknown language, such as JSON, counts as one
 * string.
 */
export function readPart(text: string, { start, end, lexer }: Part, into: Lexed, earlier?: unknown): unknown {
  const whole: Lexed = { lexemes: [{ start: 0, end: end - start, isComment: false }], doubts: [] };
  const { lexemes, doubts, state } = lexer?.(text.slice(start, end), earlier) ?? whole;
  for (const lexeme of lexemes) into.lexemes.push(shifted(lexeme, start));
  for (const doubt of doubts) into.doubts.push(shifted(doubt, start));
  return state;
}
