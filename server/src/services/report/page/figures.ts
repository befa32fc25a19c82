/** Numbers as they are written and drawn. Bars are SVG, which prints, and needs no inline style that the policy would refuse. */
import { withCommas } from '../../../core/text/counted';
import { markup, type Markup } from './markup';

/** The least width of a bar, so that even one use in a thousand is visible. */
const THINNEST_PERCENT = 0.8;
const HATCHINGS = 3;

/** A share in percent. It is never rounded to 0% or 100%. */
export function share(part: number, whole: number): string {
  const percent = Math.round((100 * part) / whole);
  if (percent === 0 && part > 0) return '<1%';
  return percent === 100 && part < whole ? '>99%' : `${percent}%`;
}

export function sum(counts: number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}

/** The first of a row's parts is solid, and each other has a hatching, so that they differ without colour too. */
function fillOf(rank: number): string {
  return rank === 0 ? 'solid' : `hatched-${1 + ((rank - 1) % HATCHINGS)}`;
}

/** The definitions of the hatchings, which a page includes once. */
export const PATTERNS = markup`
  <svg class="patterns" aria-hidden="true"><defs>
    ${[45, -45, 90].map(
      (angle, at) => markup`
        <pattern id="hatched-${at + 1}" width="5" height="5" patternUnits="userSpaceOnUse" patternTransform="rotate(${angle})">
          <rect class="ground" width="5" height="5"/><rect width="2.6" height="5"/>
        </pattern>`,
    )}
  </defs></svg>`;

/**
 * A bar of parts side by side, on a track whose length is `whole`. Screen readers skip it, as the numbers are beside
 * it.
 */
export function bar(parts: number[], whole: number, firstRank = 0): Markup {
  let taken = 0;
  const rectangles = parts.map((part, at) => {
    if (part === 0) return undefined;
    const width = Math.max(THINNEST_PERCENT, (100 * part) / whole);
    const start = Math.min(taken, 100 - width);
    taken = start + width;
    return markup`<rect class="${fillOf(firstRank + at)}" x="${start.toFixed(1)}%" width="${width.toFixed(1)}%" height="100%"/>`;
  });
  return markup`<svg class="bar" aria-hidden="true"><rect class="track" width="100%" height="100%"/>${rectangles}</svg>`;
}

/** A full-width bar that is divided among the parts, with a legend. */
export function splitBar(parts: { label: string; count: number }[]): Markup {
  const counts = parts.map(({ count }) => count);
  const key = parts.map(
    ({ label, count }, rank) =>
      count > 0 && markup`<li>${swatch(rank)}<bdi>${label}</bdi> <b>${withCommas(count)}</b></li>`,
  );
  return markup`<div class="split">${bar(counts, sum(counts))}<ul class="key">${key}</ul></div>`;
}

function swatch(rank: number): Markup {
  return markup`<svg class="swatch" aria-hidden="true"><rect class="${fillOf(rank)}" width="100%" height="100%"/></svg>`;
}

/** A small chart of labelled bars on one scale. Beyond `most` bars, the last ones are only summed. */
export function barChart(title: string, all: { label: string; count: number }[], most: number): Markup {
  const bars = all.length > most ? all.slice(0, most - 1) : all;
  const rest = sum(all.slice(bars.length).map(({ count }) => count));
  const rows = bars.map(
    ({ label, count }) => markup`<li><bdi>${label}</bdi> ${bar([count], mostOf(bars))}<b>${withCommas(count)}</b></li>`,
  );
  const elsewhere = rest > 0 && markup`<li class="rest"><span>Elsewhere</span> <b>${withCommas(rest)}</b></li>`;
  return markup`<figure class="chart"><figcaption>${title}</figcaption><ul>${rows}${elsewhere}</ul></figure>`;
}

export function mostOf(rows: { count: number }[]): number {
  return rows.reduce((most, { count }) => Math.max(most, count), 0);
}
