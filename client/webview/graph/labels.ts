import type { Size } from '../shared/use-size';
import { clamp, type Disc, type Point } from './geometry';

type Box = Point & Size;
type Labelled = Disc & { labelWidth: number; faded: boolean };

const HEIGHT = 16;
const GAP = 3;

/**
 * Puts each disc's label in the first free spot around it, so pass the most important discs first. A disc with no free
 * spot gets no label. Returns the centre of each label.
 */
export function placeLabels(discs: Labelled[], screen: Size): Map<string, Point> {
  const usual = fillIn(new Map(), discs, screen);
  // Labels stay put when the user points at a node, but a faded one is hidden to make room for a neighbour's.
  const inFocus = discs.filter(({ faded }) => !faded);
  const ids = new Set(inFocus.map(({ id }) => id));
  const first = fillIn(new Map([...usual].filter(([id]) => ids.has(id))), inFocus, screen);
  const taken = [...first.values()];
  return new Map([...first, ...[...usual].filter(([, box]) => !taken.some((other) => overlap(box, other)))]);
}

function fillIn(labels: Map<string, Box>, discs: Labelled[], screen: Size): Map<string, Box> {
  const taken = [
    ...labels.values(),
    ...discs.map(({ x, y, radius }) => ({ x, y, width: 2 * radius, height: 2 * radius })),
  ];
  for (const { id, x, y, radius, labelWidth } of discs) {
    if (labels.has(id)) continue;
    const [across, down] = [radius + 2 * GAP + labelWidth / 2, radius + GAP + HEIGHT / 2];
    const width = labelWidth + 2 * GAP;
    // A label above or below its disc can shift left or right, and is kept inside the screen.
    const slides = [0, 0.4, -0.4].map((share) => clamp(x + share * width, width / 2, screen.width - width / 2));
    const [upright = [], ...others] = slides
      .filter((middle) => Math.abs(middle - x) < width / 2)
      .map((middle) => [
        { x: middle, y: y + down },
        { x: middle, y: y - down },
      ]);
    const spot = [...upright, { x: x + across, y }, { x: x - across, y }, ...others.flat()]
      .map((middle) => ({ ...middle, width, height: HEIGHT }))
      .find((box) => isWithin(box, screen) && !taken.some((other) => overlap(box, other)));
    if (!spot) continue;
    labels.set(id, spot);
    taken.push(spot);
  }
  return labels;
}

function overlap(a: Box, b: Box): boolean {
  return 2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;
}

function isWithin({ x, y, width, height }: Box, screen: Size): boolean {
  return Math.min(x, screen.width - x) >= width / 2 && Math.min(y, screen.height - y) >= height / 2;
}
