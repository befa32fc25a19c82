import type { Size } from '../shared/use-size';

export interface Point {
  x: number;
  y: number;
}

export interface Disc extends Point {
  id: string;
  radius: number;
}

/** `x` and `y` are the point of the layout that is in the middle of the screen. */
export interface Camera extends Point {
  zoom: number;
  /** The factor by which the picture is stretched vertically, to use the height of a narrow editor. */
  stretch: number;
}

/** Room for the labels of the outermost nodes. */
const MARGIN = { x: 56, y: 44 };
/** Below the `readable` zoom the dots would touch, so a larger picture is cropped rather than shrunk to fit. */
const ZOOM = { least: 0.1, readable: 0.3, fitted: 1.5, most: 6 };
const MOST_STRETCH = 2.5;

export function fit(points: Point[], size: Size): Camera {
  const span = (axis: keyof Point, length: number): { middle: number; zoom: number } => {
    const values = points.map((point) => point[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    const room = Math.max(length - 2 * MARGIN[axis], length / 2);
    const zoom = room / Math.max(high - low, 1);
    // A cropped picture must still show the layout's origin, where the centre concept is.
    const reach = room / 2 / ZOOM.readable;
    const middle = (low + high) / 2;
    return { middle: zoom < ZOOM.readable ? clamp(middle, -reach, reach) : middle, zoom };
  };
  const [across, down] = [span('x', size.width), span('y', size.height)];
  const zoom = clamp(Math.min(across.zoom, down.zoom), ZOOM.readable, ZOOM.fitted);
  const stretch = clamp(Math.min(down.zoom, ZOOM.fitted) / zoom, 1, MOST_STRETCH);
  return { x: across.middle, y: down.middle, zoom, stretch };
}

export function isInSight({ x, y }: Point, { width, height }: Size): boolean {
  return x >= 0 && y >= 0 && x <= width && y <= height;
}

export function toScreen(point: Point, { x, y, zoom, stretch }: Camera, { width, height }: Size): Point {
  return { x: (point.x - x) * zoom + width / 2, y: (point.y - y) * zoom * stretch + height / 2 };
}

/** The point of the layout that is `by` screen pixels away from `point`. */
export function moved(point: Point, by: Point, { zoom, stretch }: Camera): Point {
  return { x: point.x + by.x / zoom, y: point.y + by.y / zoom / stretch };
}

/** Moves the picture by a distance in screen pixels. */
export function panned(camera: Camera, by: Point): Camera {
  return { ...camera, ...moved(camera, { x: -by.x, y: -by.y }, camera) };
}

/** Zooms around `anchor`, which is given in pixels from the middle of the screen and does not move. */
export function zoomed(camera: Camera, factor: number, anchor: Point = { x: 0, y: 0 }): Camera {
  const zoom = clamp(camera.zoom * factor, ZOOM.least, ZOOM.most);
  return panned({ ...camera, ...moved(camera, anchor, camera), zoom }, anchor);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** The nearest point in a direction, given as a unit vector. One off to the side counts as further away. */
export function nextTowards<T extends Point>(from: Point, direction: Point, points: T[]): T | undefined {
  let best: T | undefined;
  let least = Infinity;
  for (const point of points) {
    const [dx, dy] = [point.x - from.x, point.y - from.y];
    const ahead = dx * direction.x + dy * direction.y;
    const cost = ahead + 2 * Math.abs(dx * direction.y - dy * direction.x);
    if (ahead > 0 && cost < least) [best, least] = [point, cost];
  }
  return best;
}
