import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3-force';
import type { SimulationNodeDatum } from 'd3-force';
import type { GraphView } from '../../../server/src/protocol';
import type { Point } from './geometry';

type Body = SimulationNodeDatum & { id: string };

const STEPS = 300;
/** How strongly each kind of edge pulls. A relation that an author wrote counts more than one inferred from files. */
const PULL = { named: 1, 'shared-term': 0.5, 'co-occurs': 0.3 };

/**
 * Where each node goes. The simulation runs to its end before anything is drawn, from d3's fixed start and on sorted
 * input, so one graph always gives one picture and nothing wobbles. The `settled` nodes do not move, and the others find
 * room among them.
 */
export function layOut(
  { nodes, edges }: GraphView,
  centre: string | undefined,
  settled = new Map<string, Point>(),
): Map<string, Point> {
  const ids = nodes.map(({ id }) => id).sort();
  const bodies: Body[] = ids.map((id) => {
    const place = settled.get(id) ?? (id === centre ? { x: 0, y: 0 } : undefined);
    return { id, fx: place?.x, fy: place?.y };
  });
  const degrees = new Map<string, number>();
  for (const id of edges.flatMap(({ from, to }) => [from, to])) degrees.set(id, (degrees.get(id) ?? 0) + 1);
  const degree = (id: string): number => degrees.get(id) ?? 0;
  const links = edges
    .toSorted((a, b) => (edgeKey(a) < edgeKey(b) ? -1 : 1))
    .map(({ from, to, kind }) => ({ source: from, target: to, pull: PULL[kind] / Math.min(degree(from), degree(to)) }));
  const springs = forceLink<Body, (typeof links)[number]>(links)
    .id(({ id }) => id)
    .distance(90)
    .strength(({ pull }) => pull);
  // Only gravity holds in a node with no edges. It is stronger vertically, as screens and labels are wider than tall.
  const gravity = ({ id }: Body): number => (degree(id) > 0 ? 0.07 : 0.14);
  forceSimulation(bodies)
    .stop()
    .force('springs', springs)
    .force('charge', forceManyBody().strength(-420))
    .force('room', forceCollide(36))
    .force('across', forceX<Body>().strength(gravity))
    .force(
      'down',
      forceY<Body>().strength((body) => 1.7 * gravity(body)),
    )
    .tick(STEPS);
  return new Map(bodies.map(({ id, x = 0, y = 0 }) => [id, { x, y }]));
}

function edgeKey({ from, to, kind }: GraphView['edges'][number]): string {
  return `${from}\n${to}\n${kind}`;
}
