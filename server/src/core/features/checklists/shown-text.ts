import type { Block } from '../../documents/structure';
import { NOT_WORDS } from '../../language/language';
import type { Analysis } from '../../match/analysis';
import { contains, overlapping, subtract, type Span } from '../../text/span';

/** An address, or a tag or a directive that embeds a picture or a film. */
const EMBEDDED = /:\/\/|\bsrc=|\.(?:png|jpe?g|gif|svg|webp|mp4)\b/i;
/** Tags, entities, a template's slots, and words in brackets with no number, such as `[describe the tests]`. */
const SHOWS_NOTHING = /<[^<>]*>|&#?\w+;|\{[^{}]*\}|\[[^[\]\d]*\]/g;

/** A block as a reader sees it, at its own length. Markup is blank, and `NOT_WORDS` stands for code or a picture. */
export function shownText(analysis: Analysis, block: Block): string {
  const links = overlapping(analysis.structure.links, block).filter(({ label }) => label.start < label.end);
  const shown = [...block.runs.filter(({ isLabel }) => !isLabel), ...links.map(({ label }) => label)];
  let text = '';
  const hideUpTo = (end: number): void => {
    const hidden = { start: block.start + text.length, end };
    const isThing = !links.some((link) => contains(link, hidden)) && showsThing(analysis, hidden);
    text += analysis.slice(hidden).replace(/\S/g, isThing ? NOT_WORDS : ' ');
  };
  for (const span of shown.sort((a, b) => a.start - b.start)) {
    if (span.start < block.start + text.length || span.end > block.end) continue;
    hideUpTo(span.start);
    text += analysis.slice(span);
  }
  hideUpTo(block.end);
  return text;
}

/** Whether a stretch with no prose embeds a picture, a film or an address. */
export function embedsThing(analysis: Analysis, span: Span): boolean {
  return visibleParts(analysis, span).some(
    (part) => overlapping(analysis.structure.images, part).length > 0 || EMBEDDED.test(analysis.slice(part)),
  );
}

function showsThing(analysis: Analysis, span: Span): boolean {
  if (span.start === span.end) return false;
  if (embedsThing(analysis, span) || overlapping(analysis.structure.codeSpans, span).length > 0) return true;
  return visibleParts(analysis, span).some((part) =>
    /[\p{L}\d]/u.test(analysis.slice(part).replace(SHOWS_NOTHING, '')),
  );
}

function visibleParts({ structure }: Analysis, span: Span): Span[] {
  return subtract(span, overlapping(structure.comments, span));
}
