/**
 * Hugo's shortcodes, Liquid's tags and kramdown's `{::extensions}`. A site expands them everywhere, even in code, so
 * they are found in the plain text and paired across blocks.
 */
import { spanAt, type Span } from '../../../text/span';
import { holdsCode, treatmentOfBody } from './bodies';
import type { Regions, Treatment } from './regions';

const CLOSERS = { '{{<': '>}}', '{{%': '%}}', '{%': '%}', '{::': '}', '{:/': '}' };
const NAME = /[-+]?\s*(\/)?\s*(\w+(?:[./-]\w+)*)?/y;
/** The tags that choose, repeat or group their body, and leave it as it is. */
const TRANSPARENT = new Set(['if', 'ifversion', 'unless', 'case', 'for', 'block', 'with', 'tabs', 'tabpane']);

interface Tag extends Span {
  opener: keyof typeof CLOSERS;
  name: string;
  closes: boolean;
}

/** Adds the tags and their bodies to `regions`, and returns the comments. A tag in `code` is an example. */
export function readTemplates(text: string, code: readonly Span[], regions: Regions): Span[] {
  const comments: Span[] = [];
  const open = new Map<string, Tag[]>();
  for (const tag of tagsIn(text, code)) {
    regions.add(tag, 'not-prose');
    // kramdown's closer need not name what it closes.
    const key = tag.opener.startsWith('{:') ? '{:' : tag.name;
    if (!open.has(key)) open.set(key, []);
    const openers = open.get(key)!;
    const opening = tag.closes ? openers.pop() : undefined;
    if (opening) {
      const whole = { start: opening.start, end: tag.end };
      if (opening.name === 'comment') comments.push(whole);
      regions.add(whole, treatmentOf(opening, text));
    } else if (!tag.closes && !isIn(code, tag.start) && !closesItself(tag, text)) openers.push(tag);
  }
  return comments;
}

function* tagsIn(text: string, code: readonly Span[]): Generator<Tag> {
  const openers = /\{(?:\{[<%]|%|:[:/])/g;
  // The next closer of each kind is kept, so that many unclosed openers cost one search.
  const nextCloser = new Map<string, number>();
  let found = openers.exec(text);
  while (found) {
    const [start, opener] = [found.index, found[0] as Tag['opener']];
    const inside = start + opener.length;
    let close = nextCloser.get(opener) ?? 0;
    if (close >= 0 && close < inside) nextCloser.set(opener, (close = text.indexOf(CLOSERS[opener], inside)));
    found = openers.exec(text);
    const end = close + CLOSERS[opener].length;
    // An opener that is not closed before the next one, or before its code ends, is only text.
    if (close < 0 || (found && found.index < close) || (isIn(code, start) && end > spanAt(code, start)!.end)) continue;
    NAME.lastIndex = inside;
    const [, slash, written = ''] = NAME.exec(text)!;
    const name = opener === '{%' ? written.replace(/^end/, '') : written;
    yield { start, end, opener, name, closes: slash !== undefined || name !== written || opener === '{:/' };
  }
}

function closesItself({ opener, end }: Tag, text: string): boolean {
  return text[end - CLOSERS[opener].length - 1] === '/';
}

function isIn(spans: readonly Span[], offset: number): boolean {
  return offset < (spanAt(spans, offset)?.end ?? 0);
}

function treatmentOf({ opener, name, start, end }: Tag, text: string): Treatment | undefined {
  if (name === 'comment' || holdsCode(name)) return 'not-prose';
  const written = text.slice(start, end);
  // Docsy shows a pane's tabs as code unless it is told otherwise, and a tab or a card if it is given a language.
  const mayBeCode =
    name === 'tabpane' ? !/\btext="?true/.test(written) : opener !== '{{%' && /(?:lang|code)=/.test(written);
  if (mayBeCode) return 'read-only';
  // Hugo renders the body of `{{% %}}` as Markdown. What becomes of any other body is up to its template.
  return opener === '{{%' || TRANSPARENT.has(name) ? undefined : treatmentOfBody(name, 'words-only');
}
