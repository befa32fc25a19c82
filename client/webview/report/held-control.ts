/** The control that the reader is at. The editor takes the focus from it while a preview or a file has that. */

let held: HTMLElement | undefined;
/** Where it last was in the window. */
let top = 0;

export function heldControl(): HTMLElement | undefined {
  return held;
}

export function hold(control: HTMLElement): void {
  held = control;
  notePlace();
  // A call of `focus` could take the focus from the editor in which the user is typing.
  if (document.hasFocus()) control.focus({ preventScroll: true });
}

function notePlace(): void {
  top = held?.getBoundingClientRect().top ?? 0;
}

document.addEventListener('focusin', ({ target }) => {
  held = target as HTMLElement;
  notePlace();
});
document.addEventListener('scroll', notePlace);
window.addEventListener('focus', () => {
  if (document.activeElement === document.body) held?.focus({ preventScroll: true });
});
// A file that opens beside the tab halves its width, and every row above grows.
window.addEventListener('resize', () => {
  if (held?.isConnected && top > 0 && top < window.innerHeight)
    window.scrollBy(0, held.getBoundingClientRect().top - top);
  notePlace();
});
