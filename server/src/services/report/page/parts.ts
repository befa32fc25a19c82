/** The pieces that every list of the page is made of. */
import { createHash } from 'node:crypto';
import { withCommas } from '../../../core/text/counted';
import { SpreadSample } from '../../../core/text/spread-sample';
import type { Phrase, Place, Uses } from '../rows';
import { amount } from '../wording';
import { markup, type Content, type Markup } from './markup';
import type { Medium } from './medium';

/** An element's id. It depends only on the words, so that the tab can find the same row in the next report. */
export function idOf(kind: string, ...words: string[]): string {
  return `${kind}-${createHash('sha256').update(JSON.stringify(words)).digest('hex').slice(0, 10)}`;
}

export function worded(phrase: Phrase): Content {
  return phrase.map((part) => {
    if (typeof part === 'string') return part;
    if ('word' in part) return markup`<b>“<bdi>${part.word}</bdi>”</b>`;
    if ('code' in part) return markup`<code>${part.code}</code>`;
    return markup`<bdi class="path">${part.path}${part.line !== undefined && `:${part.line + 1}`}</bdi>`;
  });
}

interface Line {
  id: string;
  name: Content;
  bar: Markup;
  /** The text after the count: "in 12 files". */
  note: string;
  uses: Uses;
  /** The word's other spellings. Find in Files matches case if one differs only in that. */
  rivals?: string[];
  /** Whether this is the majority's spelling, whose places need no change. */
  isUsual?: boolean;
  /** Shown under the name, even while the line is collapsed. */
  caption?: Content;
  /** Shown above the places when the line is expanded. */
  detail?: Content;
  button?: Markup;
}

/** A word with its bar, which opens to its places. The button is outside the summary, since that is a control itself. */
export function line(parts: Line, medium: Medium): Markup {
  const { id, name, bar, note, uses, caption, detail, button } = parts;
  return markup`
    <div class="line">
      <details id="${id}">
        <summary>
          <span class="name">${name}</span> ${bar}<b class="count">${withCommas(uses.count)}</b> <span class="note">${note}</span>
          ${!!caption && markup` <span class="caption">${caption}</span>`}
        </summary>
        <div class="opened">${detail}${placeList(parts, medium)}</div>
      </details>
      ${button}
    </div>`;
}

function placeList({ id, uses, rivals = [], isUsual }: Line, medium: Medium): Content {
  const { text, count } = uses;
  const places = spreadOverFiles(uses.places, medium.mostPlaces?.[isUsual ? 'ofUsual' : 'ofOther']);
  if (places.length === 0) return undefined;
  const items = places.map(
    (place) => markup`<li>${medium.link(place, [addressOf(place), ' ', previewOf(place)])}</li>`,
  );
  const list = markup`<ul class="places">${items}</ul>`;
  if (count <= places.length) return list;
  const matchesCase = rivals.some((rival) => rival !== text && rival.toLowerCase() === text.toLowerCase());
  const rest = medium.button?.({ kind: 'find', text, matchesCase }, `${id}-find`);
  return markup`${list}<p class="aside">${places.length} of its ${amount(count, 'use')} ${places.length > 1 ? 'are' : 'is'} listed. ${rest}</p>`;
}

function spreadOverFiles(places: Place[], most = places.length): Place[] {
  const sample = new SpreadSample<Place>(most);
  for (const place of places) sample.offer(place.path, () => place);
  return sample.items;
}

/** A place's path and line. The folder is a separate element, so that it is truncated and the file's name is not. */
export function addressOf({ path, range }: Place): Markup {
  const cut = path.lastIndexOf('/') + 1;
  return markup`<span class="address">${cut > 0 && markup`<span class="folder">${path.slice(0, cut)}</span>`}<span class="file">${path.slice(cut)}:${range.start.line + 1}</span></span>`;
}

function previewOf({ preview, inPreview: { start, end } }: Place): Markup {
  return markup`<span class="preview">${preview.slice(0, start)}<mark>${preview.slice(start, end)}</mark>${preview.slice(end)}</span>`;
}

/** It is not worth folding away fewer items than this. */
const FEWEST_FOLDED = 3;

/** A list that shows its first items, and folds the rest. */
export function foldedList(id: string, className: string, items: Markup[], shown: number): Markup {
  const list = (some: Markup[]): Markup => markup`<ul class="${className}">${some}</ul>`;
  if (items.length < shown + FEWEST_FOLDED) return list(items);
  return markup`
    ${list(items.slice(0, shown))}
    <details class="more" id="${id}-more">
      <summary>${withCommas(items.length - shown)} more</summary>
      ${list(items.slice(shown))}
    </details>`;
}
