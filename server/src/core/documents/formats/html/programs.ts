/** What a page has in common with a program: comments, scripts, styles and names. */
import { contains, overlapping, subtract, type Span } from '../../../text/span';
import type { Structure } from '../../structure';
import type { CommentReader } from '../code/comments/prose';
import { HTML_CODE, IN_HTML } from '../code/languages';
import { readPart, readParts, type PartState } from '../code/lexers/html';
import type { Lexed, Lexer } from '../code/lexers/lexer';
import { lex, readComments, reachOf, withoutAddresses } from '../code/read';
import type { PageReader, Program } from './page-reader';
import type { TemplateTag } from './template-tags';
import { valueOf } from './tokens';

export interface CodeState {
  parts: PartState[];
  reader: CommentReader;
}

type CodeOfPage = Pick<Structure, 'blocks' | 'margins' | 'comments' | 'code'> & { state: CodeState };

const STRING_OR_COMMENT = /["'/]/;

/** Each lexer's guarded form is made once, since an earlier parse is reused only by the same lexer object. */
const guarded = new Map<Lexer, Lexer>();

/** Reads the comments and the code of a page. A script that comes after all that is `needed` is not parsed. */
export function codeOfPage(
  text: string,
  page: PageReader,
  templateTags: TemplateTag[],
  earlier?: CodeState,
  needed?: Span[],
): CodeOfPage {
  const reach = reachOf(text, needed);
  const programs = page.programs.filter(({ start }) => start < reach);
  const lexed: Lexed = { lexemes: page.comments.map((span) => ({ ...span, isComment: true })), doubts: [] };
  const parts = readParts(
    text,
    programs.map((program) => ({ ...program, lexer: lexerOf(program, text) })),
    lexed,
    earlier?.parts,
  );
  const isElsewhere = (span: Span): boolean =>
    [page.comments, page.programs, page.listings].some((spans) => overlapping(spans, span).length > 0);
  const expressions = templateTags.filter((tag) => tag.kind === 'code' && !isElsewhere(tag));
  for (const expression of expressions)
    if (STRING_OR_COMMENT.test(text.slice(expression.start, expression.end)))
      readPart(text, { ...expression, lexer: IN_HTML.expression }, lexed);
  lexed.lexemes.sort(byStart);

  const comments = lexed.lexemes.filter(({ isComment }) => isComment);
  const worded = comments.filter((comment) => !isInsideBlock(comment, page));
  const { blocks, margins, reader } = readComments(text, HTML_CODE, worded, lexed.doubts, earlier?.reader);
  const names = page.names.flatMap((name) => subtract(name, overlapping(templateTags, name)));
  const code = [...programs, ...expressions]
    .flatMap((span) => subtract(span, overlapping(lexed.lexemes, span)))
    .flatMap((span) => withoutAddresses(text, span));
  return { blocks, margins, comments, code: code.concat(names).sort(byStart), state: { parts, reader } };
}

/** Whether a comment lies inside a sentence's markup. Blocks cannot nest, so it gets no block of its own. */
function isInsideBlock(comment: Span, { blocks }: PageReader): boolean {
  return overlapping(blocks, comment).some((block) => contains(block, comment));
}

/** A script that its parser gives up on is still read, by its comment marks. */
function lexerOf(program: Program, text: string): Lexer | undefined {
  const lexer = grammarOf(program, text);
  if (lexer && !guarded.has(lexer))
    guarded.set(lexer, (script, earlier) => lex(script, { ...HTML_CODE, lexer }, earlier));
  return lexer && guarded.get(lexer);
}

function grammarOf({ tag }: Program, text: string): Lexer | undefined {
  const stated = valueOf(tag, 'lang', text) || valueOf(tag, 'type', text);
  const language = /^(?:\w+\/)?([\w+-]+)/.exec(stated)?.[1] ?? tag.name;
  return Object.hasOwn(IN_HTML, language) ? IN_HTML[language as keyof typeof IN_HTML] : undefined;
}

function byStart(a: Span, b: Span): number {
  return a.start - b.start;
}
