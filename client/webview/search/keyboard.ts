/** Arrow keys lead from the query box through every section's rows, as if they were one list. */

export const QUERY_ID = 'query';
const STOPS = '[role="treeitem"], .more';
const ROW_HEIGHT = 22;

export function focusQuery(): HTMLInputElement | null {
  const box = document.querySelector<HTMLInputElement>(`#${QUERY_ID}`);
  box?.focus();
  return box;
}

export function visibleRows(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(STOPS)].filter((stop) => stop.checkVisibility());
}

export function moveBetweenRows(event: KeyboardEvent): void {
  if (event.altKey || event.isComposing || !(event.target instanceof HTMLElement)) return;
  const row = event.target.closest<HTMLElement>(STOPS);
  const rows = visibleRows();
  const target = row ? targetFrom(rows.indexOf(row), event, rows.length) : entryPoint(event.target, event.key, rows);
  if (target === undefined) return;
  event.preventDefault();
  if (target < 0) focusQuery();
  else rows[Math.min(target, rows.length - 1)]?.focus();
}

/** The index of the row that a key moves to, or -1 for the query box. */
function targetFrom(at: number, event: KeyboardEvent, count: number): number | undefined {
  const page = Math.floor(window.innerHeight / ROW_HEIGHT / 2);
  const targets: Record<string, number> = {
    ArrowDown: at + 1,
    ArrowUp: event.ctrlKey || event.metaKey ? -1 : at - 1,
    PageDown: at + page,
    PageUp: Math.max(at - page, 0),
    Home: 0,
    End: count - 1,
    Escape: -1,
  };
  return targets[event.key];
}

function entryPoint(from: HTMLElement, key: string, rows: HTMLElement[]): number | undefined {
  if (from instanceof HTMLSelectElement) return undefined;
  if (key === 'Escape') return -1;
  if (key !== 'ArrowDown') return undefined;
  const next = rows.findIndex((row) => from.compareDocumentPosition(row) & Node.DOCUMENT_POSITION_FOLLOWING);
  return next < 0 ? undefined : next;
}

/** Left and Right within a toolbar, which takes one Tab stop however many buttons it has. */
export function moveInToolbar(event: KeyboardEvent): void {
  if (!(event.target instanceof HTMLElement)) return;
  const { previousElementSibling: ArrowLeft, nextElementSibling: ArrowRight } = event.target;
  const neighbour = { ArrowLeft, ArrowRight }[event.key];
  if (neighbour instanceof HTMLElement) neighbour.focus();
}
