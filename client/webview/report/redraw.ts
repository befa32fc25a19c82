/** Replaces the report, keeping its open rows, scroll position and focus. Elements have the same ids in each report. */

import { heldControl, hold } from './held-control';

const CONTROLS = 'summary, button, a';

export function redraw(root: HTMLElement, html: string): void {
  const opened = [...root.querySelectorAll('details[open]')].map((details) => ({
    id: details.id,
    scrolled: placesIn(details)?.scrollTop ?? 0,
  }));
  const restores = [keepScroll(root), keepFocus(root)];
  root.innerHTML = html;
  for (const { id } of opened) document.getElementById(id)?.setAttribute('open', '');
  for (const { id, scrolled } of opened) placesIn(document.getElementById(id))?.scrollTo(0, scrolled);
  for (const restore of restores) restore();
}

/** Removes a row from its section, and from the first steps if it is listed there too. */
export function removeRow(root: HTMLElement, row: string): void {
  const restores = [keepScroll(root), keepFocus(root)];
  for (const item of root.querySelectorAll(`[data-row="${CSS.escape(row)}"]`)) item.remove();
  for (const restore of restores) restore();
}

function placesIn(details: Element | null): Element | null | undefined {
  return details?.querySelector(':scope > .opened > .places');
}

/** Returns a function that scrolls the first surviving visible row back to where it is now, after rows come or go. */
function keepScroll(root: HTMLElement): () => void {
  if (window.scrollY === 0) return () => {};
  const marks = inSight(root, 'h2, .steps > li, .line > details')
    .map((element) => ({ id: element.id, box: element.getBoundingClientRect() }))
    .filter(({ box }) => box.bottom > 0 && box.top < window.innerHeight);
  return () => {
    const mark = marks.find(({ id }) => survivor(id));
    if (mark) window.scrollBy(0, survivor(mark.id)!.getBoundingClientRect().top - mark.box.top);
  };
}

/**
 * Returns a function that restores the focus. If its row has gone, the focus moves to the next row, and never onto a
 * button that would change files.
 */
function keepFocus(root: HTMLElement): () => void {
  const held = heldControl();
  const owner = held && root.contains(held) && held.closest('[id]');
  if (!owner) return () => {};
  const nth = [...owner.querySelectorAll(CONTROLS)].indexOf(held);
  const rows = inSight(root, 'details, .deed a, .tile');
  const isAfter = (row: Element): boolean => !!(owner.compareDocumentPosition(row) & Node.DOCUMENT_POSITION_FOLLOWING);
  const others = [...rows.filter(isAfter), ...rows.filter((row) => !isAfter(row)).reverse()].map(({ id }) => id);
  return () => {
    const own = survivor(owner.id);
    const target = own ?? others.map(survivor).find(Boolean);
    if (!target) return;
    const controls = target.querySelectorAll<HTMLElement>(CONTROLS);
    if (target.matches('section')) target.tabIndex = -1;
    hold(target.matches('section') ? target : ((own && controls[nth]) ?? controls[0] ?? target));
  };
}

/** The matching elements that are not hidden inside a collapsed row. */
function inSight(root: HTMLElement, selector: string): Element[] {
  return [...root.querySelectorAll(selector)].filter((element) => element.checkVisibility());
}

function survivor(id: string): HTMLElement | undefined {
  const element = document.getElementById(id);
  return element?.checkVisibility() ? element : undefined;
}
