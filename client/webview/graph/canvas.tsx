import type { JSX } from 'preact';
import type { GraphView } from '../../../server/src/protocol';
import { counted } from '../../src/wording';
import type { Size } from '../shared/use-size';
import { Edges } from './edges';
import { isInSight, nextTowards, type Point } from './geometry';
import { post } from './host';
import { followPointer } from './pointer';
import { neighboursOf, type Dot } from './scene';
import type { Chart } from './use-chart';

export const ZOOM_STEP = 1.3;
const PAN_STEP = 60;
const DIRECTIONS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

interface CanvasProps {
  graph: GraphView;
  dots: Dot[];
  chart: Chart;
  size: Size;
  active: string | undefined;
  selected: string | undefined;
  onActive: (id: string | undefined) => void;
  onSelect: (id: string | undefined) => void;
}

export function Canvas({ graph, dots, chart, size, active, selected, onActive, onSelect }: CanvasProps): JSX.Element {
  const tabStop = selected ?? (dots.find(({ lit }) => lit) ?? dots[0])?.id;

  const onKeyDown = (event: KeyboardEvent, dot: Dot): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const direction = DIRECTIONS[event.key];
    if (direction && event.shiftKey) chart.pan({ x: -direction.x * PAN_STEP, y: -direction.y * PAN_STEP });
    else if (direction) focusNode((nextTowards(dot, direction, dots) ?? dot).id);
    else if (event.key === 'Enter') post({ type: 'open', id: dot.id });
    else if (event.key === ' ') post({ type: 'centre', id: dot.id });
    else if (event.key === '+' || event.key === '=') chart.zoom(ZOOM_STEP);
    else if (event.key === '-') chart.zoom(1 / ZOOM_STEP);
    else if (event.key === '0') chart.fit();
    else if (event.key === 'Escape') onActive(undefined);
    else return;
    event.preventDefault();
  };
  const onFocus = ({ id, x, y }: Dot): void => {
    onActive(id);
    onSelect(id);
    // Do not pan before the page has a size, since panning turns off the automatic fit.
    if (size.width * size.height > 0 && !isInSight({ x, y }, size))
      chart.pan({ x: size.width / 2 - x, y: size.height / 2 - y });
  };
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    const anchor = { x: event.offsetX - size.width / 2, y: event.offsetY - size.height / 2 };
    // A pinch arrives as small steps of the wheel with Ctrl held.
    chart.zoom(Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 500)), anchor);
  };

  return (
    <svg
      role="application"
      aria-label="Concepts. Arrow keys move between them, Enter opens one, and Space puts it in the centre."
      data-vscode-context='{"preventDefaultContextMenuItems": true}'
      onWheel={onWheel}
      onPointerDown={(event) => followPointer(event, chart.pan, () => onSelect(undefined))}
    >
      <Edges edges={graph.edges} dots={dots} active={active} />
      {dots.map((dot) => (
        <g
          key={dot.id}
          class={['node', dot.lit && 'lit', dot.faded && 'faded', dot.id === selected && 'selected']
            .filter(Boolean)
            .join(' ')}
          role="button"
          aria-label={dot.concept.name}
          aria-description={dot.id === tabStop ? describe(graph, dot) : undefined}
          data-id={dot.id}
          tabindex={dot.id === tabStop ? 0 : -1}
          onPointerDown={(event) =>
            followPointer(
              event,
              (by) => chart.drag(dot.id, by),
              () => post({ type: event.shiftKey ? 'centre' : 'open', id: dot.id }),
            )
          }
          onPointerEnter={() => onActive(dot.id)}
          onPointerLeave={() => onActive(undefined)}
          onFocus={() => onFocus(dot)}
          onBlur={() => onActive(undefined)}
          onKeyDown={(event) => onKeyDown(event, dot)}
        >
          <circle class="ring" cx={dot.x} cy={dot.y} r={dot.radius + 4} />
          <circle class="disc" cx={dot.x} cy={dot.y} r={dot.radius} />
          {dot.label && (
            <text x={dot.label.x} y={dot.label.y}>
              {dot.label.text}
            </text>
          )}
        </g>
      ))}
    </svg>
  );
}

export function focusNode(id: string): void {
  document.querySelector<SVGElement>(`.node[data-id="${CSS.escape(id)}"]`)?.focus({ preventScroll: true });
}

/** A description of a node for screen readers. */
function describe(graph: GraphView, { concept, lit }: Dot): string {
  const neighbours = neighboursOf(graph, concept.id).map(({ name }) => name);
  const joined = neighbours.length > 0 && `Joined to ${neighbours.join(', ')}`;
  return [counted(concept.uses, 'use'), lit && 'In the last search', joined].filter(Boolean).join('. ');
}
