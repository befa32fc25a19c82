import type { JSX } from 'preact';
import type { GraphView } from '../../../server/src/protocol';
import { EDGE_NAMES } from '../../src/graph/edge-names';
import type { Dot } from './scene';

type Edge = GraphView['edges'][number];

export const EDGE_KINDS = Object.entries(EDGE_NAMES);

interface EdgesProps {
  edges: Edge[];
  dots: Dot[];
  active: string | undefined;
}

/** One path for each kind of edge, since thousands of elements would make panning stutter. */
export function Edges({ edges, dots, active }: EdgesProps): JSX.Element {
  const ends = new Map(dots.map(({ id, x, y }) => [id, `${x.toFixed(1)} ${y.toFixed(1)}`]));
  const paths = (drawn: Edge[]): JSX.Element[] =>
    EDGE_KINDS.map(([kind]) => {
      const lines = drawn.filter((edge) => edge.kind === kind);
      const outline = lines.map(({ from, to }) => `M${ends.get(from)}L${ends.get(to)}`).join('');
      return <path key={kind} class={`edge ${kind}`} d={outline} />;
    });
  return (
    <>
      <g class={active === undefined ? 'edges' : 'edges faded'}>{paths(edges)}</g>
      <g class="edges active">{paths(edges.filter(({ from, to }) => from === active || to === active))}</g>
    </>
  );
}
