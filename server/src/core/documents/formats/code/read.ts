import { unlessTooDeep } from '../../../text/nesting';
import { overlapping, subtract, type Span } from '../../../text/span';
import { isGenerated } from '../../generated';
import { addressesIn } from '../../not-prose';
import type { Structure } from '../../structure';
import { joinComments } from './comments/join';
import { CommentReader } from './comments/prose';
import { SKIMMERS, type CodeLanguage } from './languages';
import { codeBefore, restOf, type Lexed } from './lexers/lexer';
import { guessingLexer } from './lexers/marks';

interface State {
  language: CodeLanguage;
  lexer: unknown;
  reader: CommentReader;
}

/** A line that starts at the margin after a blank one most likely starts a declaration. */
const DECLARATION = /\n\r?\n(?=[^\s})\]])/g;
const IGNORE_MARKER = 'terraphim-ignore';

export function codeStructure(
  text: string,
  language: CodeLanguage,
  previous?: Structure,
  needed?: Span[],
): Partial<Structure> {
  const reach = reachOf(text, needed);
  if (reach === 0) return {};
  const known = previous?.parserState as Partial<State> | undefined;
  const earlier = known?.language === language ? known : undefined;
  const lexed = lexAtLeast(text, reach, language, earlier?.lexer);
  const { reader, ...structure } = structureOf(text, language, lexed, earlier?.reader, needed);
  const parserState: State = { language, lexer: lexed.state, reader };
  return { ...structure, parserState };
}

/**
 * Makes a format's `skim`. Each file is read as a new version of the previous one, since files mostly share their
 * licence comment.
 */
export function skimmerOf(language: CodeLanguage): (text: string) => Partial<Structure> {
  const quick = { ...language, lexer: SKIMMERS.get(language.lexer) ?? language.lexer };
  let earlier: CommentReader | undefined;
  return (text) => {
    const { reader, ...structure } = structureOf(text, language, { ...lex(text, quick), end: text.length }, earlier);
    earlier = reader;
    return structure;
  };
}

function structureOf(
  text: string,
  language: CodeLanguage,
  { lexemes, doubts, end }: Lexed & { end: number },
  earlier: CommentReader | undefined,
  needed?: Span[],
): Partial<Structure> & { reader: CommentReader } {
  const comments = lexemes.filter(({ isComment }) => isComment);
  const code = subtract({ start: 0, end }, [...lexemes]).flatMap((span) => withoutAddresses(text, span));
  return { ...readComments(text, language, comments, doubts, earlier, needed), comments, code };
}

/**
 * How far the text must be parsed: past all that is needed, and past the last ignore comment, which can silence any
 * finding.
 */
export function reachOf(text: string, needed: Span[] | undefined): number {
  const afterMarkers = text.includes(IGNORE_MARKER) ? text.lastIndexOf(IGNORE_MARKER) + 1 : 0;
  return needed ? Math.max(needed.at(-1)?.end ?? 0, afterMarkers) : text.length;
}

export function readComments(
  text: string,
  language: CodeLanguage,
  comments: Span[],
  doubts: Span[],
  earlier?: CommentReader,
  needed?: Span[],
): Pick<Structure, 'blocks' | 'margins'> & { reader: CommentReader } {
  const joined = joinComments(text, comments, [...doubts, ...ownedByTools(text, language, comments)]).filter(
    (one) => !needed || overlapping(needed, one).length > 0,
  );
  const reader = new CommentReader(language, earlier);
  const read = joined.map((comment) => reader.read(text, comment));
  const margins = read.flatMap((comment) => comment.margins);
  return { blocks: read.map(({ block }) => block), margins, reader: reader.finished() };
}

/**
 * The text that tools depend on: all of a generated file, and the trailing comments that Go's stringer turns into
 * strings.
 */
function ownedByTools(text: string, { names }: CodeLanguage, comments: Span[]): Span[] {
  if (isGenerated(text)) return [restOf(text, 0)];
  if (names[0] !== 'go' || !text.includes('-linecomment')) return [];
  return comments.filter(({ start }) => codeBefore(text, start).trim() !== '');
}

/** Lexes a text. If the parser gives up, the text is still read by its comment marks. */
export function lex(text: string, { lexer, marks }: CodeLanguage, earlier?: unknown): Lexed {
  return unlessTooDeep(() => lexer(text, earlier)) ?? guessingLexer(marks)(text);
}

/**
 * Lexes up to the first declaration past `reach`. If that cuts a comment or a string, or leaves a doubt, it lexes the
 * whole text.
 */
function lexAtLeast(text: string, reach: number, language: CodeLanguage, earlier: unknown): Lexed & { end: number } {
  DECLARATION.lastIndex = reach;
  const end = DECLARATION.test(text) ? DECLARATION.lastIndex : text.length;
  const lexed = lex(text.slice(0, end), language, earlier);
  const isCut = ({ end: last }: Span): boolean => last >= end - 1;
  if (end === text.length || ![...lexed.lexemes.slice(-1), ...lexed.doubts].some(isCut)) return { ...lexed, end };
  return { ...lex(text, language, lexed.state), end: text.length };
}

export function withoutAddresses(text: string, span: Span): Span[] {
  return subtract(span, addressesIn(text.slice(span.start, span.end), span.start));
}
