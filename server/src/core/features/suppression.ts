/**
 * `terraphim-ignore: a, b` in a comment silences those terms, checklist items or codes in its own block, or in the next
 * one if it stands alone. With nothing named it silences all. `terraphim-ignore-file` covers the whole file.
 */
import { splitList } from '../glossary/directives';
import type { Analysis } from '../match/analysis';
import { matcherOf } from '../match/graph-matcher';
import { termKey } from '../text/fold';
import { lineAround } from '../text/lines';
import { contains, firstIndex, spanAt, touches, type Span } from '../text/span';

interface Silenceable extends Span {
  code: string;
  subject: string;
}

/** What the comments silence, in sorted and separate spans, by the key of each name that they give. */
type Suppressions = Map<string | typeof EVERYTHING, Span[]>;

interface Line extends Span {
  /** Where its indent and its quote marks end. */
  contentStart: number;
}

const EVERYTHING = Symbol('everything');
const MARKER = /terraphim-ignore(-file)?\b:?(.*?)(?:-->|\*\/|$)/m;

const cache = new WeakMap<Analysis, Suppressions>();

/**
 * Whether a comment silences the finding. With `anywhere`, a comment that names it counts wherever it is in the file.
 */
export function isSuppressed(analysis: Analysis, finding: Silenceable, anywhere = false): boolean {
  const suppressions = cache.get(analysis) ?? findSuppressions(analysis);
  cache.set(analysis, suppressions);
  if (suppressions.size === 0) return false;
  const reaches = (spans: Span[] = []): boolean => {
    const span = spans[firstIndex(spans.length, (index) => spans[index]!.end >= finding.start)];
    return span !== undefined && touches(span, finding);
  };
  if (reaches(suppressions.get(EVERYTHING))) return true;
  const { code, subject } = finding;
  const { pluralsOf, singularOfName } = analysis.language;
  const keys = [code, subject, singularOfName(subject) ?? subject, ...pluralsOf(subject)].map(termKey);
  return keys.some((key) => (anywhere ? suppressions.has(key) : reaches(suppressions.get(key))));
}

function findSuppressions(analysis: Analysis): Suppressions {
  const { text } = analysis;
  const suppressions: Suppressions = new Map();
  if (!text.includes('terraphim-ignore')) return suppressions;
  let line: Line | undefined;
  for (const comment of analysis.structure.comments) {
    const [marker, wholeFile, list = ''] = MARKER.exec(analysis.slice(comment)) ?? [];
    if (!marker) continue;
    // One line can hold thousands of comments.
    if (!line || comment.start > line.end) line = lineAt(text, comment.start);
    const spans = wholeFile
      ? [{ start: 0, end: text.length }]
      : comment.reach
        ? [comment.reach]
        : reachesOf(comment, line, analysis);
    const keys = splitList(list, 0).flatMap((name) => keysOf(name.text, analysis));
    for (const key of keys.length > 0 ? keys : ([EVERYTHING] as const)) {
      if (!suppressions.has(key)) suppressions.set(key, []);
      suppressions.get(key)!.push(...spans);
    }
  }
  for (const [key, spans] of suppressions) suppressions.set(key, merged(spans));
  return suppressions;
}

/** A comment may name a term in the form that the sentence has. */
function keysOf(name: string, { graph }: Analysis): string[] {
  const terms = graph.language.inflection && matcherOf(graph).whole(name)?.terms;
  return [termKey(name), ...(terms ?? []).map(({ key }) => key)];
}

function lineAt(text: string, offset: number): Line {
  const { start, end } = lineAround(text, offset);
  return { start, end, contentStart: start + text.slice(start, end).search(/[^\s>]|$/) };
}

/** What a comment silences: a line in code, and a block in a page. A page with scripts has comments of both kinds. */
function reachesOf(comment: Span, line: Line, analysis: Analysis): Span[] {
  const { text, format } = analysis;
  if (format?.markup && !format.code) return [reachOf(comment, line, analysis)];
  const standsAlone = comment.start <= line.contentStart;
  const lineEnd = standsAlone ? text.indexOf('\n', comment.end) : -1;
  const inCode = lineEnd < 0 ? line : lineAround(text, lineEnd + 1);
  const isOfPage = format?.markup?.wordsOfComment(analysis.slice(comment)) !== undefined;
  if (!isOfPage) return [inCode];
  const own = spanAt(analysis.structure.blocks, comment.start);
  return own && !own.isComment && contains(own, comment) ? [own] : [inCode, reachOf(comment, line, analysis)];
}

function reachOf(comment: Span, line: Line, { structure }: Analysis): Span {
  const standsAlone = comment.start <= line.contentStart;
  const { blocks } = structure;
  const next =
    blocks[firstIndex(blocks.length, (index) => blocks[index]!.end > (standsAlone ? comment.end : comment.start))];
  return next ?? line;
}

function merged(spans: Span[]): Span[] {
  const separate: Span[] = [];
  for (const { start, end } of spans.sort((a, b) => a.start - b.start)) {
    const last = separate.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else separate.push({ start, end });
  }
  return separate;
}
