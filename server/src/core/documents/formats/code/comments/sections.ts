/** The sections of a doc comment: Google's `Args:`, NumPy's underlined headings and rustdoc's `# Errors`. */
import type { CommentText, Line } from './lines';
import { HELP_WITH_PROSE, OTHER_SECTIONS, SECTIONS_WITH_EXAMPLES, SECTIONS_WITH_NAMES } from './words';

const HEADING = /^(?<hashes>#+ )?(?<title>[a-z]+(?: [a-z]+)?)(?<colon>:)?$/i;
const UNDERLINE = /^(?:-{3,}|={3,})$/;
/** The start of an entry in a section: `name (type): `, or a type and its colon. */
const ENTRY = /^(?:[-*] )?[^\s:(]+(?:(?:,| or| \|) [^\s:(]+)*(?: ?\(.*?\))?(?::| -)(?= |$)/;
const LONGEST_ENTRY = 200;
const HELP_KEYWORD = /^\.([a-z]+)(?: +\S+)?$/i;

/** Drops the keywords of PowerShell's help, such as `.PARAMETER name` and `.EXAMPLE`. */
export function dropHelpKeywords(comment: CommentText): void {
  if (comment.language !== 'powershell') return;
  comment.eachLine((line, index) => {
    const keyword = HELP_KEYWORD.exec(line.text)?.[1]!.toLowerCase();
    if (keyword === undefined) return undefined;
    const end = comment.until(index, ({ text }) => HELP_KEYWORD.test(text));
    comment.drop(index);
    if (!HELP_WITH_PROSE.has(keyword)) comment.doubt(index + 1, end);
    return end;
  });
}

/**
 * Drops known headings and the names in their entries. Returns the indexes of the lines that are indented under a
 * heading.
 */
export function dropSectionNames(comment: CommentText): Set<number> {
  const indented = new Set<number>();
  const isUnderlined = (index: number): boolean => UNDERLINE.test(comment.lines[index + 1]?.text ?? '');
  comment.eachLine((line, index) => {
    const { hashes, title = '', colon } = HEADING.exec(line.text)?.groups ?? {};
    const name = title.toLowerCase();
    const isKnown = SECTIONS_WITH_NAMES.has(name) || SECTIONS_WITH_EXAMPLES.has(name) || OTHER_SECTIONS.has(name);
    // Do not edit any other heading, since links to it are made of its words.
    if (!isKnown && (/^#+ /.test(line.text) || isUnderlined(index))) comment.doubt(index);
    if (!isKnown || !(hashes ?? colon ?? isUnderlined(index))) return undefined;
    comment.drop(index);
    if (hashes) return undefined;

    const end = colon ? endOfBody(comment, index) : comment.until(index + 1, (_, other) => isUnderlined(other));
    if (SECTIONS_WITH_EXAMPLES.has(name)) {
      comment.doubt(index + 1, end);
      return end;
    }
    for (let body = index + 1; body < end; body++) indented.add(body);
    if (SECTIONS_WITH_NAMES.has(name)) dropEntryNames(comment, index + (colon ? 1 : 2), end, !colon);
    return end;
  });
  return indented;
}

/** The end of the lines that are indented under the heading, or of the paragraph under it if none are. */
function endOfBody(comment: CommentText, heading: number): number {
  const first = comment.until(heading, ({ text }) => text !== '');
  const end = comment.endOfIndented(heading);
  return end > first || first === comment.lines.length ? end : comment.until(first, ({ text }) => text === '');
}

function dropEntryNames(comment: CommentText, first: number, end: number, hasOwnLine: boolean): void {
  let top: Line | undefined;
  for (let index = first; index < end; index++) {
    const line = comment.lines[index]!;
    if (line.text === '' || line.indent > (top ??= line).indent) continue;
    const entry = ENTRY.exec(line.text.slice(0, LONGEST_ENTRY))?.[0];
    const isDeclaration = line.text.includes(' : ') || !line.text.includes(' ');
    if (hasOwnLine && isDeclaration) comment.drop(index);
    else if (entry) comment.dropStart(line, entry.length);
    else if (hasOwnLine || isDeclaration) comment.doubt(index);
  }
}
