/**
 * `terraphim-ignore: a, b` in a comment silences those terms, checklist items or codes in its own block, or in the next
 * one if it stands alone. With nothing named it silences all. `terraphim-ignore-file` covers the whole file.
 */
import { splitList } from '../../glossary/directives';
import type { Analysis } from '../../match/analysis';
import { termKey } from '../../text/fold';
import { appendLines, lineAround } from '../../text/lines';
import { firstIndex, spanAt, touches, type Edit, type Span } from '../../text/span';
import type { Finding, Fix } from './finding';

type Silenceable = Omit<Finding, 'message' | 'fixes'>;

interface Suppression extends Span {
  names: string[];
}

const MARKER = /terraphim-ignore(-file)?\b:?(.*?)(?:-->|\*\/|$)/m;

const cache = new WeakMap<Analysis, Suppression[]>();

export function isSuppressed(analysis: Analysis, finding: Silenceable): boolean {
  let suppressions = cache.get(analysis);
  if (!suppressions) cache.set(analysis, (suppressions = findSuppressions(analysis)));
  return suppressions.some(({ names, ...span }) => {
    if (names.length === 0) return touches(span, finding);
    const named = [finding.code, finding.subject, ...analysis.language.pluralsOf(finding.subject)].some((name) =>
      names.includes(termKey(name)),
    );
    // A checklist is about the whole document, and its warning moves as the text changes.
    return named && (finding.code === 'checklist-missing' || touches(span, finding));
  });
}

export function ignoreHere(analysis: Analysis, finding: Finding): Fix[] {
  const { text, format, structure } = analysis;
  if (!format?.comment) return [];
  // A name that could end the comment or split the list is left for the code to cover.
  const name = /^[\p{L}\p{M}\d$+@#.]+(?:[ _-][\p{L}\p{M}\d$+@#.]+)*$/u.test(finding.subject)
    ? finding.subject
    : finding.code;
  const atEnd = (marker: string): Edit => appendLines(text, format.comment!(`${marker}: ${name}`));
  // In code a comment between the lines of markup or of a long string would be text; at the end it is a comment.
  if (!format.markup) return [{ title: 'Ignore here (in this file)', edits: [atEnd('terraphim-ignore-file')] }];
  const block =
    finding.code === 'checklist-missing' || finding.code.startsWith('kg-')
      ? undefined
      : spanAt(structure.blocks, finding.start);
  const edit =
    (block && format.markup.commentOnBlock(text, block, `terraphim-ignore: ${name}`)) ??
    atEnd(finding.code === 'checklist-missing' ? 'terraphim-ignore' : 'terraphim-ignore-file');
  return [{ title: 'Ignore here', edits: [edit] }];
}

function findSuppressions(analysis: Analysis): Suppression[] {
  const { text, structure } = analysis;
  if (!text.includes('terraphim-ignore')) return [];
  return structure.comments.flatMap((comment) => {
    const [marker, wholeFile, list = ''] = MARKER.exec(analysis.slice(comment)) ?? [];
    if (!marker) return [];
    const span = wholeFile ? { start: 0, end: text.length } : reachOf(comment, analysis);
    return [{ ...span, names: splitList(list, 0).map((name) => termKey(name.text)) }];
  });
}

function reachOf(comment: Span, { text, structure, format }: Analysis): Span {
  const line = lineAround(text, comment.start);
  const standsAlone = /^[\s>]*$/.test(text.slice(line.start, comment.start));
  if (!format?.markup) return standsAlone ? lineAround(text, text.indexOf('\n', comment.end) + 1) : line;
  const { blocks } = structure;
  const next =
    blocks[firstIndex(blocks.length, (index) => blocks[index]!.end > (standsAlone ? comment.end : comment.start))];
  return next ?? line;
}
