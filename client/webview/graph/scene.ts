import type { GraphView } from '../../../server/src/protocol';
import type { Size } from '../shared/use-size';
import { toScreen, type Camera, type Disc, type Point } from './geometry';
import { placeLabels } from './labels';

export type Concept = GraphView['nodes'][number];

/** A node as it is drawn, in pixels. */
export interface Dot extends Disc {
  concept: Concept;
  lit: boolean;
  /** Dimmed because another node is active and this one is not its neighbour. */
  faded: boolean;
  label?: Point & { text: string };
}

interface Viewpoint {
  camera: Camera;
  size: Size;
  /** The node under the pointer or the keyboard. */
  active: string | undefined;
  centre: string | undefined;
  lit: string[];
}

const RADIUS = { least: 4, most: 15 };
const LONGEST_LABEL = 28;
const ruler = new OffscreenCanvas(0, 0).getContext('2d');

export function dotsOf(graph: GraphView, places: Map<string, Point>, viewpoint: Viewpoint): Dot[] {
  const { camera, size, active, centre, lit } = viewpoint;
  const near = new Set(neighboursOf(graph, active).map(({ id }) => id));
  const mostUses = Math.max(1, ...graph.nodes.map(({ uses }) => uses));
  const scale = Math.min(1, Math.sqrt(camera.zoom));
  const dots = graph.nodes.map((concept) => ({
    ...toScreen(places.get(concept.id) ?? camera, camera, size),
    id: concept.id,
    concept,
    radius: scale * (RADIUS.least + (RADIUS.most - RADIUS.least) * Math.sqrt(concept.uses / mostUses)),
    lit: lit.includes(concept.name),
    faded: active !== undefined && concept.id !== active && !near.has(concept.id),
  }));

  const inner = new Set(neighboursOf(graph, centre).map(({ id }) => id));
  const importance = ({ id, lit }: Dot): number => 4 * Number(id === centre) + 2 * Number(lit) + Number(inner.has(id));
  const ranked = dots.toSorted(
    (a, b) => importance(b) - importance(a) || b.concept.uses - a.concept.uses || (a.id < b.id ? -1 : 1),
  );
  if (ruler) ruler.font = `600 12px ${getComputedStyle(document.body).fontFamily}`;
  const measured = ranked.map((dot) => ({ ...dot, labelWidth: ruler?.measureText(labelOf(dot.concept)).width ?? 0 }));
  const spots = placeLabels(measured, size);
  return dots.map((dot) => {
    const spot = spots.get(dot.id);
    return { ...dot, label: spot && { ...spot, text: labelOf(dot.concept) } };
  });
}

export function neighboursOf({ nodes, edges }: GraphView, id: string | undefined): Concept[] {
  const ids = new Set(edges.flatMap(({ from, to }) => (from === id ? to : to === id ? from : [])));
  return nodes.filter((node) => ids.has(node.id));
}

function labelOf({ name }: Concept): string {
  const letters = [...name];
  return letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join('')}…` : name;
}
