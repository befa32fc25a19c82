/** The prose, the links and the code in one element's inline markup. */
import { overlapping, shifted, subtract, type Span } from '../../../text/span';
import { addressesIn, templateTagsIn } from '../../not-prose';
import type { EditLimit, Link, Run } from '../../structure';
import type { Line } from './lines';
import { labelAndTarget, readRole } from './roles';
import { tokensOf, type Token } from './tokens';

export interface Passage {
  runs: Run[];
  links: Link[];
  codeSpans: Span[];
  emphasis: Span[];
  strong: Span[];
  /** Those that lead to a name which the page defines elsewhere. Their `target` is that name. */
  references: Link[];
  /** The labels that are names too, as that of `` `words <address>`_ `` is. */
  names: Span[];
}

export function stricter(one: EditLimit | undefined, other: EditLimit | undefined): EditLimit | undefined {
  return one === 'read-only' ? one : (other ?? one);
}

/** `source` starts at that offset of the document. */
export function readPassage(source: string, offset: number, limit: EditLimit | undefined): Passage {
  const passage = emptyPassage();
  let done = 0;
  for (const token of tokensOf(source)) {
    if (token.start > done) passage.runs.push({ start: done, end: token.start, limit });
    done = token.end;
    // The author meant markup, and any backtick that we add might close it.
    if (token.kind === 'unclosed') limit = 'read-only';
    const run = readToken(source, token, passage);
    if (run) passage.runs.push({ ...run, limit: stricter(limit, run.limit) });
  }
  if (done < source.length) passage.runs.push({ start: done, end: source.length, limit });
  passage.runs = proseOf(source, passage.runs);
  return moved(passage, (span) => [shifted(span, offset)]);
}

/** In a table, other cells stand between the lines. What spans two of them is cut in two, or for a link, cut short. */
export function readScatteredPassage(lines: Line[], limit: EditLimit | undefined): Passage {
  let length = 0;
  const places = lines.map(({ text, start }) => {
    const place = { start: length, end: length + text.length, offset: start - length };
    length = place.end + 1;
    return place;
  });
  return moved(readPassage(lines.map(({ text }) => text).join('\n'), 0, limit), (span) =>
    overlapping(places, span).map(({ start, end, offset }) => ({
      ...span,
      start: Math.max(start, span.start) + offset,
      end: Math.min(end, span.end) + offset,
    })),
  );
}

function emptyPassage(): Passage {
  return { runs: [], links: [], codeSpans: [], emphasis: [], strong: [], references: [], names: [] };
}

/** Notes what the token is, and returns its prose. */
function readToken(source: string, token: Token, passage: Passage): Run | undefined {
  const { kind, start, end, content, role } = token;
  if (kind === 'literal' || role === '') passage.codeSpans.push({ start, end });
  else if (kind === 'emphasis' || kind === 'strong') {
    passage[kind].push({ start, end });
    return { ...content, limit: 'words-only' };
  } else if (role) {
    const { run, link } = readRole(source, role, token, content);
    if (link) passage.links.push(link);
    return run;
  } else if (kind === 'reference' || kind === 'anonymous') return readReference(source, token, passage);
  return kind === 'target' ? { ...content, limit: 'read-only' } : undefined;
}

function readReference(source: string, { kind, start, end, content }: Token, passage: Passage): Run | undefined {
  const { label, target } = labelAndTarget(source, content);
  if (target === content) {
    if (kind === 'reference') passage.references.push({ start, end, form: 'reference', label: content, target });
    // With no backticks there is room for one word only.
    const isFree = kind === 'anonymous' && content.start > start;
    return { ...content, limit: isFree ? 'words-only' : 'read-only', isLabel: true };
  }
  const link = { start, end, label: label ?? target };
  if (/[^\\]_$/.test(source.slice(target.start, target.end)))
    passage.references.push({ ...link, form: 'reference', target: { start: target.start, end: target.end - 1 } });
  else passage.links.push({ ...link, form: 'inline', targetKind: 'hyperlink', target });
  if (label && kind === 'reference') passage.names.push(label);
  return label && { ...label, limit: 'words-only', isLabel: true };
}

/** Takes out bare addresses, and the tags of a template engine. */
function proseOf(source: string, runs: Run[]): Run[] {
  return runs.flatMap((run) => {
    const words = source.slice(run.start, run.end);
    const tags = /[{<]/.test(words) ? templateTagsIn(words).map((tag) => shifted(tag, run.start)) : [];
    const holes = addressesIn(words, run.start).concat(tags);
    return holes.length === 0 ? run : subtract(run, holes).map((piece) => ({ ...run, ...piece }));
  });
}

function moved(passage: Passage, move: <T extends Span>(span: T) => T[]): Passage {
  const moveLink = (link: Link): Link[] => {
    const [target, more] = move(link.target);
    if (!target || more) return [];
    const onItsLine = (span: Span): Span => move(span).findLast(({ start }) => start <= target.start) ?? target;
    return [{ ...link, ...onItsLine(link), label: onItsLine(link.label), target }];
  };
  return {
    runs: passage.runs.flatMap(move),
    links: passage.links.flatMap(moveLink),
    references: passage.references.flatMap(moveLink),
    codeSpans: passage.codeSpans.flatMap(move),
    emphasis: passage.emphasis.flatMap(move),
    strong: passage.strong.flatMap(move),
    names: passage.names.flatMap(move),
  };
}
