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
}

/** Room for the labels of the outermost nodes. */
const MARGIN = { x: 80, y: 44 };
const ZOOM = { least: 0.1, fitted: 1.5, most: 6 };

export function fit(points: Point[], size: Size): Camera {
  const span = (axis: keyof Point, length: number): { middle: number; zoom: number } => {
    const values = points.map((point) => point[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return { middle: (low + high) / 2, zoom: (length - 2 * MARGIN[axis]) / Math.max(high - low, 1) };
  };
  const [across, down] = [span('x', size.width), span('y', size.height)];
  return {
    x: across.middle,
    y: down.middle,
    zoom: Math.max(ZOOM.least, Math.min(across.zoom, down.zoom, ZOOM.fitted)),
  };
}

export function toScreen(point: Point, { x, y, zoom }: Camera, { width, height }: Size): Point {
  return { x: (point.x - x) * zoom + width / 2, y: (point.y - y) * zoom + height / 2 };
}

/** Moves the picture by so many pixels. */
export function panned(camera: Camera, by: Point): Camera {
  return { ...camera, x: camera.x - by.x / camera.zoom, y: camera.y - by.y / camera.zoom };
}

/** What lies at `anchor`, in pixels from the middle of the screen, stays there. */
export function zoomed(camera: Camera, factor: number, anchor: Point = { x: 0, y: 0 }): Camera {
  const zoom = Math.min(Math.max(camera.zoom * factor, ZOOM.least), ZOOM.most);
  const shift = 1 / camera.zoom - 1 / zoom;
  return { zoom, x: camera.x + anchor.x * shift, y: camera.y + anchor.y * shift };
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
