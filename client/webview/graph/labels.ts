import type { Size } from '../shared/use-size';
import { clamp, type Disc, type Point } from './geometry';

type Box = Point & Size;
type Labelled = Disc & { labelWidth: number; faded: boolean };

const HEIGHT = 16;
const GAP = 3;

/**
 * Gives each disc in turn, so the most important should come first, the first free spot around it for its label.
 * A disc with none goes without. The points are the labels' middles.
 */
export function placeLabels(discs: Labelled[], screen: Size): Map<string, Point> {
  const usual = fillIn(new Map(), discs, screen);
  // No label moves when a node is pointed at, but a faded one gives way to a neighbour that had none.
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
    // Above or below its disc a label can slide: either way, and in from the edge of the screen.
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
