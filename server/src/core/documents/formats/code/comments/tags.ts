/**
 * Finds the types and names that a doc comment declares: in tags such as `@param`, in Sphinx's fields, and at the start
 * of a Go comment.
 */
import type { CommentText, Line } from './lines';
import { TAGS_WITH_CODE, TAGS_WITH_EXAMPLE, TAGS_WITH_NAME, TAGS_WITH_PROSE } from './words';

/**
 * `@tag` or `\tag`. A backslash before a capital is no tag, since RDoc writes that to keep a word from becoming a link.
 */
const TAG = /(?<!\S)(?:@!?|\\(?=[a-z]))([a-zA-Z][\w-]*)(?:\[[\w, ]*\])?/g;
const FIELD = /^:(\w+)(?: [^:]*)?:(?!`)/;
const FIELDS_WITH_CODE = new Set(['type', 'rtype', 'vartype', 'meta']);
/** PHP and Lua write a type with no brackets around it. */
const WITH_BARE_TYPES = new Set(['php', 'lua']);
const TAGS_WITH_BARE_TYPE = new Set(['field', 'param', 'property', 'return', 'var']);
const SWIFT_FIELD = /^- (?:parameter \w+|parameters|returns|throws):/i;
const GO_OPENING = /^(?:(?:Package|An?|The) )?(\w+)/;
/** A Go declaration. A name without a keyword is a field, a method of an interface, or a member of a group. */
const GO_DECLARATION = /^(?:(?:func(?: \(.*?\))?|type|var|const|package) (\w+)|\s+(\w+)(?![\w.]))/;

export function dropDeclarations(comment: CommentText): void {
  comment.eachLine((line, index) => {
    const field = FIELD.exec(line.text) ?? SWIFT_FIELD.exec(line.text);
    if (field) comment.dropStart(line, FIELDS_WITH_CODE.has(field[1] ?? '') ? line.text.length : field[0].length);
    return /[@\\]/.test(line.text) ? dropTags(comment, line, index) : undefined;
  });
  if (comment.language === 'go') dropDeclaredName(comment);
}

/** Drops the tags on a line. If a tag took several lines, it returns the index of the next line to read. */
function dropTags(comment: CommentText, line: Line, index: number): number | undefined {
  let done = 0;
  for (const { 0: written, 1: tag, index: column } of line.text.matchAll(TAG)) {
    const [name, start] = [tag!.toLowerCase(), line.start + column];
    if (start < done) continue;
    if (TAGS_WITH_EXAMPLE.has(name) && column === 0) {
      const end = comment.until(index, ({ text, indent }) => indent <= line.indent && isKnownTag(text));
      comment.drop(index, end);
      return end;
    }
    done = endOfDeclaration(comment, name, start + written.length, line.end);
    comment.holes.push({ start, end: done });
    // An unknown tag is meant for some tool, so its line is not edited.
    if (column === 0 && !TAGS_WITH_NAME.has(name) && !TAGS_WITH_PROSE.has(name)) comment.doubt(index);
  }
  return done > line.end ? comment.until(index, ({ start }) => start >= done) : undefined;
}

/** Whether the line starts with a documentation tag, and not with a decorator in an example. */
function isKnownTag(text: string): boolean {
  const name = /^[@\\]([a-z]+)\b(?!\()/.exec(text)?.[1] ?? '';
  return name.startsWith('end') || [TAGS_WITH_NAME, TAGS_WITH_PROSE, TAGS_WITH_CODE].some((tags) => tags.has(name));
}

function endOfDeclaration({ text, language }: CommentText, tag: string, from: number, lineEnd: number): number {
  const startOfNext = (offset: number): number => offset + /^[ \t]*/.exec(text.slice(offset, lineEnd))![0].length;
  const afterWord = (offset: number): number => endOfWord(text, startOfNext(offset), lineEnd);
  const typeMark = language === 'ruby' ? '[' : '{';
  const afterType = (offset: number): number =>
    text[startOfNext(offset)] === typeMark ? endOfWord(text, startOfNext(offset), text.length) : offset;

  const typed = afterType(from);
  if (typed > lineEnd) return TAGS_WITH_NAME.has(tag) ? endOfWord(text, typed + 1, text.length) : typed;
  if (TAGS_WITH_CODE.has(tag) && (typed === from || tag === 'import')) return lineEnd;
  const hasBareType = WITH_BARE_TYPES.has(language) && TAGS_WITH_BARE_TYPE.has(tag);
  const end = hasBareType ? afterWord(typed) : typed;
  if (!TAGS_WITH_NAME.has(tag)) return end;
  // YARD has the type after the name, and `@option hash [Type] :key` has a second name.
  const named = afterType(afterWord(end));
  return tag === 'option' ? afterWord(named) : named;
}

/** The end of the word at `start`. A word may hold spaces inside brackets. */
function endOfWord(text: string, start: number, limit: number): number {
  let depth = 0;
  let end = start;
  for (; end < limit && (depth > 0 || /\S/.test(text[end]!)); end++) {
    if ('{[(<'.includes(text[end]!)) depth++;
    else if ('}])>'.includes(text[end]!) && text[end - 1] !== '=' && --depth === 0 && text[start] === '{')
      return end + 1;
  }
  return end;
}

/** A Go doc comment opens with the name that it documents. */
function dropDeclaredName(comment: CommentText): void {
  const first = comment.lines.find(({ text }) => text !== '');
  const opening = first && GO_OPENING.exec(first.text);
  const [, declared, member] = GO_DECLARATION.exec(comment.next) ?? [];
  if (opening && (opening[1] === declared || opening[0] === member)) comment.dropStart(first, opening[0].length);
  comment.eachLine(
    (line) => void (line.text.startsWith('Deprecated:') && comment.dropStart(line, 'Deprecated'.length)),
  );
}
