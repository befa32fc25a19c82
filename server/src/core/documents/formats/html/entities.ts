/** Entities stay whole, and the sentence around them reads as it does on the page. */
import { LRUCache } from 'lru-cache';
import { isWordAt } from '../../../text/characters';
import { lazy } from '../../../text/lazy';
import { spansOf, type Edit, type Span } from '../../../text/span';
import type { Margin } from '../../structure';
import { wordAround } from './running-text';
import { decode } from './tokens';

/** A browser reads the older names without their semicolon too. */
const ENTITY = /&#?\w{1,32};?/g;
const SIGN = lazy(() => /^[\s\p{P}\p{S}]$/u);
/** These characters separate two words even with no space beside them. */
const BREAK = /[\s'’–—…]/;

let decoded: LRUCache<string, string> | undefined;

/**
 * Finds the entities in `texts`, which are in order. A sign becomes a margin, and a word with an entity in it is
 * decoded.
 */
export function entitiesIn(source: string, texts: readonly Span[]): { margins: Margin[]; escapedWords: Edit[] } {
  const margins: Margin[] = [];
  const words: Span[] = [];
  for (const text of texts) {
    const content = source.slice(text.start, text.end);
    for (const entity of content.includes('&') ? spansOf(content, text.start, ENTITY) : []) {
      const { start, end } = entity;
      const shown = shownFor(source.slice(start, end));
      const [isAfterWord, isBeforeWord] = [isWordAt(source, start - 1), isWordAt(source, end)];
      if (shown === source.slice(start, end)) continue;
      if (SIGN().test(shown) && (!isAfterWord || !isBeforeWord || BREAK.test(shown))) {
        // Pad the sign to the entity's length, on the side away from its word.
        margins.push({ start, end, shown: isAfterWord ? shown.padEnd(end - start) : shown.padStart(end - start) });
        continue;
      }
      const word = wordAround(entity, source);
      const last = words.at(-1);
      if (last && last.end >= word.start) last.end = word.end;
      else words.push(word);
    }
  }
  const escapedWords = words.map((word) => ({
    ...word,
    text: source.slice(word.start, word.end).replace(ENTITY, shownFor).replaceAll('\u00AD', '') || ' ',
  }));
  return { margins, escapedWords };
}

function shownFor(entity: string): string {
  decoded ??= new LRUCache({ max: 1000, memoMethod: decode });
  return decoded.memo(entity);
}
