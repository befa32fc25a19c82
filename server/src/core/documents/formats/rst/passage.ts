/** The prose, the links and the code in one element's inline markup. */
import { overlapping, shifted, subtract, type Span } from '../../../text/span';
import { Journal } from '../../journal';
import { movedLink } from '../../moves';
import { addressesIn, templateTagsIn } from '../../not-prose';
import type { EditLimit, Link, Run } from '../../structure';
import type { Line } from './lines';
import { labelAndTarget, readRole } from './roles';
import { tokensOf, type Token } from './tokens';

const HINT_OF_NO_PROSE = /:\/\/|www\.|@|mailto:|\{|<[%?]/i;

/** What a page's inline markup holds, beside its prose. */
export interface Inlines {
  links: Link[];
  possibleLinks: Link[];
  codeSpans: Span[];
  emphasis: Span[];
  strong: Span[];
  /** The links to a name that the page defines elsewhere. Their `target` is that name. */
  references: Link[];
  /** The labels that are names too, as that of `` `words <address>`_ `` is. */
  names: Span[];
  /** What the last `default-role` directive names. Undefined before the first, where the project decides. */
  defaultRole?: string;
}

export function stricter(one: EditLimit | undefined, other: EditLimit | undefined): EditLimit | undefined {
  return one === 'read-only' ? one : (other ?? one);
}

export function noInlines(journal = new Journal()): Inlines {
  return {
    links: journal.list(movedLink),
    possibleLinks: journal.list(movedLink),
    codeSpans: journal.spans(),
    emphasis: journal.spans(),
    strong: journal.spans(),
    references: journal.list(movedLink),
    names: journal.spans(),
  };
}

/** Returns the prose, and adds the rest to `found`. */
export function readPassage(text: string, whole: Span, limit: EditLimit | undefined, found: Inlines): Run[] {
  const source = text.slice(whole.start, whole.end);
  const runs: Run[] = [];
  let done = whole.start;
  for (const token of tokensOf(source, whole.start)) {
    if (token.start > done) runs.push({ start: done, end: token.start, limit });
    done = token.end;
    // The author meant markup, and any backtick that we add might close it.
    if (token.kind === 'unclosed') limit = 'read-only';
    const run = readToken(text, token, found);
    if (run) runs.push({ start: run.start, end: run.end, limit: stricter(limit, run.limit), isLabel: run.isLabel });
  }
  if (done < whole.end) runs.push({ start: done, end: whole.end, limit });
  return HINT_OF_NO_PROSE.test(source) ? runs.flatMap((run) => proseOf(text, run)) : runs;
}

/**
 * Reads a passage in a table, where other cells lie between its lines. Markup that spans two lines is split, and a link
 * is cut short.
 */
export function readScatteredPassage(lines: Line[], limit: EditLimit | undefined, found: Inlines): Run[] {
  let length = 0;
  const places = lines.map(({ text, start }) => {
    const place = { start: length, end: length + text.length, offset: start - length };
    length = place.end + 1;
    return place;
  });
  const move = <T extends Span>(span: T): T[] =>
    overlapping(places, span).map(({ start, end, offset }) => ({
      ...span,
      start: Math.max(start, span.start) + offset,
      end: Math.min(end, span.end) + offset,
    }));
  const moveLink = (link: Link): Link[] => {
    const [target, more] = move(link.target);
    if (!target || more) return [];
    const onItsLine = (span: Span): Span => move(span).find(({ end }) => end >= target.start - 2) ?? target;
    return [{ ...link, ...onItsLine(link), label: onItsLine(link.label), target }];
  };
  const joined = { ...noInlines(), defaultRole: found.defaultRole };
  const runs = readPassage(lines.map(({ text }) => text).join('\n'), { start: 0, end: length - 1 }, limit, joined);
  for (const key of ['links', 'possibleLinks', 'references'] as const)
    for (const link of joined[key].flatMap(moveLink)) found[key].push(link);
  for (const key of ['codeSpans', 'emphasis', 'strong', 'names'] as const)
    for (const span of joined[key].flatMap(move)) found[key].push(span);
  return runs.flatMap(move);
}

/** Notes what the token is, and returns its prose. */
function readToken(text: string, token: Token, found: Inlines): Run | undefined {
  const { kind, start, end, content } = token;
  const role = token.role === '' && /^(?:std:)?term$/.test(found.defaultRole ?? '') ? 'term' : token.role;
  if (kind === 'literal') found.codeSpans.push({ start, end });
  else if (role === '') {
    found.codeSpans.push({ start, end });
    const targetKind = found.defaultRole === undefined ? 'default-role' : found.defaultRole === 'any' && 'any';
    const link = targetKind && readRole(text, 'any', token, content).link;
    if (link) found.possibleLinks.push({ ...link, targetKind });
  } else if (kind === 'emphasis' || kind === 'strong') {
    found[kind].push({ start, end });
    return { start: content.start, end: content.end, limit: 'words-only' };
  } else if (role) {
    const { run, link } = readRole(text, role, token, content);
    if (link) found.links.push(link);
    return run;
  } else if (kind === 'reference' || kind === 'anonymous') return readReference(text, token, found);
  return kind === 'target' ? { ...content, limit: 'read-only' } : undefined;
}

function readReference(text: string, { kind, start, end, content }: Token, found: Inlines): Run | undefined {
  const { label, target } = labelAndTarget(text, content, true);
  if (target === content) {
    if (kind === 'reference') found.references.push({ start, end, form: 'reference', label: content, target });
    // Without backticks, a reference can hold only one word.
    const isFree = kind === 'anonymous' && content.start > start;
    return { ...content, limit: isFree ? 'words-only' : 'read-only', isLabel: true };
  }
  // The fields are written out below, since spreading objects is slow and a page has many links.
  const shown = label ?? target;
  if (text[target.end - 1] === '_' && target.end - target.start > 1 && text[target.end - 2] !== '\\') {
    const name = { start: target.start, end: target.end - 1 };
    found.references.push({ start, end, form: 'reference', label: shown, target: name });
  } else found.links.push({ start, end, form: 'inline', targetKind: 'hyperlink', label: shown, target });
  if (label && kind === 'reference') found.names.push(label);
  return label && { start: label.start, end: label.end, limit: 'words-only', isLabel: true };
}

/** Takes out bare addresses, and the tags of a template engine. */
function proseOf(text: string, run: Run): Run[] {
  const words = text.slice(run.start, run.end);
  const holes = addressesIn(words, run.start).concat(templateTagsIn(words).map((tag) => shifted(tag, run.start)));
  return holes.length === 0 ? [run] : subtract(run, holes).map((piece) => ({ ...run, ...piece }));
}
