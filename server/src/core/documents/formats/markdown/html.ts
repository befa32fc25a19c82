import type { Span } from '../../../text/span';
import type { Link } from '../../structure';

const COMMENT_OR_TAG =
  /<!--|<(\/?)(a|button|code|kbd|math|option|pre|samp|script|style|svg|textarea|tt|var)(?=[\s>])[^>]*>/gi;
const HREF = /\shref\s*=\s*(?:"([^"]*)"|'([^']*)')/di;

interface Html {
  comments: Span[];
  /** Elements whose text is not prose, or may not hold a link. They can stretch over several Markdown blocks. */
  verbatim: Span[];
  links: Link[];
}

/** Reads the pieces of raw HTML in a Markdown document. */
export function htmlIn(text: string, pieces: readonly Span[]): Html {
  const html: Html = { comments: [], verbatim: [], links: [] };
  const open = new Map<string, Span>();
  for (const piece of pieces) {
    for (const { 0: tag, 1: slash, 2: written, index } of text.slice(piece.start, piece.end).matchAll(COMMENT_OR_TAG)) {
      const span = { start: piece.start + index, end: piece.start + index + tag.length };
      if (span.start < (html.comments.at(-1)?.end ?? 0)) continue;
      const name = written?.toLowerCase();
      if (!name) {
        const close = text.indexOf('-->', span.start + 2);
        html.comments.push({ start: span.start, end: close < 0 ? text.length : close + 3 });
      } else if (!slash) {
        if (!tag.endsWith('/>')) open.set(name, span);
      } else if (open.has(name)) {
        closeElement(html, text, open.get(name)!, span);
        open.delete(name);
      }
    }
  }
  return html;
}

function closeElement(html: Html, text: string, opening: Span, closing: Span): void {
  let start = opening.start;
  while ((html.verbatim.at(-1)?.end ?? 0) > start) start = Math.min(start, html.verbatim.pop()!.start);
  html.verbatim.push({ start, end: closing.end });
  const href = HREF.exec(text.slice(opening.start, opening.end))?.indices?.findLast(Boolean);
  if (!href) return;
  html.links.push({
    start: opening.start,
    end: closing.end,
    form: 'html',
    label: { start: opening.end, end: closing.start },
    target: { start: opening.start + href[0], end: opening.start + href[1] },
  });
}
