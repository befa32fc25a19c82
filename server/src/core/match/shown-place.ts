import type { Block } from '../documents/structure';
import { MARKUP, type Place } from '../language/language';
import type { ConceptLink } from '../targets/target-kind';
import { overlapping, type Span } from '../text/span';
import type { Analysis } from './analysis';
import { placeOf } from './place';

/** How much of the source to read on each side. */
const REACH = 800;

/**
 * The words around a span as a reader sees them: with no markup, and with the words that a macro shows. They stay the
 * same when one of them becomes a link, so a second run of linking judges as the first did.
 */
export function shownPlaceOf(span: Span, block: Block, analysis: Analysis): Place {
  const { text, isTitle } = placeOf(analysis.prose, block, span);
  const source = (start: number, end: number): string => text.slice(start - block.start, end - block.start);
  const wordsOf = ({ label, target, targetKind, concepts }: ConceptLink): string => {
    const prose = source(label.start, label.end);
    if (/\p{L}/u.test(prose)) return prose;
    // A macro that is given only an id shows the name.
    return targetKind === 'macro' && label.start === target.start ? concepts[0]!.name : analysis.slice(label);
  };
  const shown = (start: number, end: number): string => {
    let result = '';
    let done = start;
    for (const link of overlapping(analysis.conceptLinks, { start, end })) {
      if (link.start < done || link.end > end) continue;
      result += source(done, link.start) + wordsOf(link);
      done = link.end;
    }
    return (result + source(done, end)).replaceAll(MARKUP, '');
  };
  const before = shown(Math.max(block.start, span.start - REACH), span.start);
  const words = before + source(span.start, span.end);
  const after = shown(span.end, Math.min(block.end, span.end + REACH));
  return { text: words + after, start: before.length, end: words.length, isTitle };
}
