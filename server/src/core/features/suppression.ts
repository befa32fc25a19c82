/**
 * `terraphim-ignore: a, b` in a comment silences those terms, checklist items or codes in its own block, or in the next
 * one if it stands alone. With nothing named it silences all. `terraphim-ignore-file` covers the whole file.
 */
import { splitList } from '../glossary/directives';
import type { Analysis } from '../match/analysis';
import { termKey } from '../text/fold';
import { lineAround } from '../text/lines';
import { firstIndex, touches, type Span } from '../text/span';

interface Silenceable extends Span {
  code: string;
  subject: string;
}

interface Suppression extends Span {
  names: string[];
}

const MARKER = /terraphim-ignore(-file)?\b:?(.*?)(?:-->|\*\/|$)/m;

const cache = new WeakMap<Analysis, Suppression[]>();

/** With `anywhere`, a comment that names the finding need not stand near it. */
export function isSuppressed(analysis: Analysis, finding: Silenceable, anywhere = false): boolean {
  let suppressions = cache.get(analysis);
  if (!suppressions) cache.set(analysis, (suppressions = findSuppressions(analysis)));
  return suppressions.some(({ names, ...span }) => {
    if (names.length === 0) return touches(span, finding);
    const named = [finding.code, finding.subject, ...analysis.language.pluralsOf(finding.subject)].some((name) =>
      names.includes(termKey(name)),
    );
    return named && (anywhere || touches(span, finding));
  });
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
