/** Remembers the control that last had the focus, which it loses while the user is in a preview or a file. */

let held: HTMLElement | undefined;
/** The control's last distance from the top of the window. */
let top = 0;

export function heldControl(): HTMLElement | undefined {
  return held;
}

export function hold(control: HTMLElement): void {
  held = control;
  notePlace();
  // Call `focus` only if the page has the focus, or it could be taken from an editor where the user is typing.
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
// Keep the control at the same height. A file that opens beside the tab halves its width, so the rows above grow.
window.addEventListener('resize', () => {
  if (held?.isConnected && top > 0 && top < window.innerHeight)
    window.scrollBy(0, held.getBoundingClientRect().top - top);
  notePlace();
});
