import type { Point } from './geometry';

/** A pointer that moves fewer pixels than this has clicked, not dragged. */
const SLACK = 4;

/** Follows one press of the main button to its end, which is a drag or a click and never both. */
export function followPointer(press: PointerEvent, onDrag: (by: Point) => void, onClick: () => void): void {
  const element = press.currentTarget;
  if (press.button !== 0 || !(element instanceof SVGElement)) return;
  press.stopPropagation();
  element.setPointerCapture(press.pointerId);
  const ended = new AbortController();
  const { signal } = ended;
  let last = press;

  const move = (event: PointerEvent): void => {
    const by = { x: event.clientX - last.clientX, y: event.clientY - last.clientY };
    if (last === press && Math.hypot(by.x, by.y) < SLACK) return;
    last = event;
    onDrag(by);
  };
  element.addEventListener('pointermove', move, { signal });
  element.addEventListener('pointerup', () => last === press && onClick(), { signal });
  element.addEventListener('lostpointercapture', () => ended.abort(), { signal });
}
