import { focusQuery, visibleRows } from './keyboard';

/**
 * A browser drops the focus when its element is removed or moved, as a row is when its file is deleted or changes
 * rank. This hands it to the same row, else to the one that took its place, else to the query box.
 */
export function keepFocus(): void {
  let held: { element: HTMLElement; row: number } | undefined;
  const note = (): void => {
    const element = document.activeElement;
    if (element instanceof HTMLElement && element !== document.body)
      held = { element, row: visibleRows().findIndex((row) => row.contains(element)) };
  };
  const restore = (): void => {
    if (!held || !document.hasFocus() || document.activeElement !== document.body) return note();
    const rows = visibleRows();
    const successor = held.element.isConnected ? held.element : rows[Math.min(held.row, rows.length - 1)];
    if (successor) successor.focus();
    else focusQuery();
  };
  document.addEventListener('focusin', note);
  // A click outside all controls drops the focus on purpose, so do not restore it.
  document.addEventListener('pointerdown', () => (held = undefined));
  document.addEventListener('pointerup', note);
  new MutationObserver(restore).observe(document.body, { childList: true, subtree: true });
}
