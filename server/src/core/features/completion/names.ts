import type { OpenLink } from '../../documents/formats/format';
import type { Analysis } from '../../match/analysis';
import { resolveConcepts } from '../../match/graph-matcher';
import { targetKindOf } from '../../targets/index';
import type { NamedTarget } from '../../targets/target-kind';
import { isWordAt } from '../../text/characters';
import { termKey } from '../../text/fold';
import { lineAround } from '../../text/lines';
import { spanAt, type Span } from '../../text/span';
import type { Completion } from './item';

/** The writer has asked for the list, so it may be longer than in prose. */
const MOST_NAMES = 200;
/** The rank of a name that is found only by another term of its concept. */
const BY_OTHER_TERM = 2;

/** How far before the cursor the link may open. */
const LONGEST_LINK = 200;

/** Completes a link whose target is a name, such as Sphinx's `:term:`. Undefined anywhere else. */
export function completeName(analysis: Analysis, offset: number): Completion[] | undefined {
  const { text, format } = analysis;
  const line = lineAround(text, offset);
  // Its label may start on the line above.
  const above = lineAround(text, Math.max(0, line.start - (text[line.start - 2] === '\r' ? 2 : 1)));
  const link = [line, above]
    .map(({ start }) => format?.markup?.openLinkAt(text.slice(Math.max(start, offset - LONGEST_LINK), offset)))
    .find((open) => open && targetKindOf(open).allTargets && !/[\r\n]/.test(open.typed));
  if (!link) return undefined;
  // A role that is not closed yet may have been parsed as reaching to the next backtick.
  const whole = spanAt(analysis.links, offset);
  const isClosed = whole && offset < whole.end && !/`/.test(text.slice(offset, whole.target.end));
  const end = isClosed ? Math.max(offset, whole.target.end) : offset;
  const isInLabel = isClosed && offset < whole.target.start;
  if (isInLabel || end > line.end || isWordAt(text, end)) return [];
  return rankedNames(
    analysis,
    { start: offset - link.typed.length, end },
    link,
    targetKindOf(link).allTargets!(analysis),
  );
}

/** Names that start with the typed text come first, and then those with a word that does. */
function rankedNames(analysis: Analysis, span: Span, link: OpenLink, names: NamedTarget[]): Completion[] {
  const { text, graph } = analysis;
  const { typed, label, closer } = link;
  const key = termKey(typed.trim());
  const meant = resolveConcepts(graph, key === '' ? (label ?? '') : typed);
  const rankOf = ({ target, concept }: NamedTarget): number => {
    const name = termKey(target);
    if (key === '') return meant.includes(concept) ? 0 : 1;
    if (name.startsWith(key)) return 0;
    const hasWord = (term: string): boolean => ` ${termKey(term).replace(/[("]/g, '')}`.includes(` ${key}`);
    if (hasWord(target)) return 1;
    return meant.includes(concept) || [concept.name, ...concept.trueSynonyms].some(hasWord) ? BY_OTHER_TERM : -1;
  };
  // An editor may have closed the link already, wholly or with its last mark.
  const closed = [closer, closer.slice(-1), ''].find((marks) => text.startsWith(marks, span.end))!;
  const ranked = names.map((name) => ({ ...name, rank: rankOf(name) })).filter(({ rank }) => rank >= 0);
  const offered = new Set(ranked.flatMap(({ rank, concept }) => (rank < BY_OTHER_TERM ? concept : [])));
  return ranked
    .filter(({ rank, concept }) => rank < BY_OTHER_TERM || !offered.has(concept))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST_NAMES)
    .map(({ target, concept }) => ({
      ...span,
      kind: 'link',
      label: target,
      text: target + closer.slice(0, closer.length - closed.length),
      concept,
    }));
}
