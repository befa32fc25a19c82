import type { Disc, Point, Size } from './geometry';

type Box = Point & Size;

const HEIGHT = 16;
const GAP = 3;

/**
 * Gives each disc in turn, so the most important should come first, the first free spot around it for its label.
 * A disc with none goes without. The points are the labels' middles.
 */
export function placeLabels(discs: (Disc & { labelWidth: number })[], screen: Size): Map<string, Point> {
  const bodies = discs.map(({ x, y, radius }) => ({ x, y, width: 2 * radius, height: 2 * radius }));
  const labels = new Map<string, Box>();
  for (const { id, x, y, radius, labelWidth } of discs) {
    const [across, down] = [radius + GAP + labelWidth / 2, radius + GAP + HEIGHT / 2];
    const taken = [...bodies, ...labels.values()];
    const spot = [
      { x, y: y + down },
      { x: x + across + GAP, y },
      { x: x - across - GAP, y },
      { x, y: y - down },
    ]
      .map((middle) => ({ ...middle, width: labelWidth + 2 * GAP, height: HEIGHT }))
      .find((box) => isWithin(box, screen) && !taken.some((other) => overlap(box, other)));
    if (spot) labels.set(id, spot);
  }
  return labels;
}

function overlap(a: Box, b: Box): boolean {
  return 2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;
}

function isWithin({ x, y, width, height }: Box, screen: Size): boolean {
  return Math.min(x, screen.width - x) >= width / 2 && Math.min(y, screen.height - y) >= height / 2;
}
