import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { GraphView } from '../../../server/src/protocol';
import type { ConceptName } from '../../src/graph/messages';
import { counted } from '../../src/wording';
import { IconButton } from '../shared/controls';
import { useSize } from '../shared/use-size';
import { Canvas, focusNode, ZOOM_STEP } from './canvas';
import { FindBox } from './find-box';
import { Details, Legend } from './footer';
import { post } from './host';
import { dotsOf } from './scene';
import { useChart } from './use-chart';

interface ExplorerProps {
  graph: GraphView;
  centre: string | undefined;
  lit: string[];
  names: ConceptName[] | undefined;
}

export function Explorer({ graph, centre, lit, names }: ExplorerProps): JSX.Element {
  const stage = useRef<HTMLDivElement>(null);
  const size = useSize(stage);
  const chart = useChart(graph, centre, size);
  const [activeId, setActive] = useState<string>();
  const [selectedId, setSelected] = useState<string>();
  const shown = (id: string | undefined): GraphView['nodes'][number] | undefined =>
    graph.nodes.find((node) => node.id === id);
  const [active, selected] = [shown(activeId), shown(selectedId) ?? shown(centre)];
  const dots = dotsOf(graph, chart.places, { camera: chart.camera, size, active: active?.id, centre, lit });

  useLayoutEffect(() => {
    setSelected(centre);
    if (centre !== undefined && document.hasFocus()) focusNode(centre);
  }, [centre]);
  const find = (id: string): void => {
    focusNode(id);
    post({ type: 'centre', id });
  };

  return (
    <>
      <div class="toolbar">
        <FindBox names={names} onFind={find} />
        <p class="count dim clipped" role="status">
          {graph.nodes.length < graph.total && `${graph.nodes.length} of `}
          {counted(graph.total, 'concept')}
          {shown(centre) && `, around ${shown(centre)?.name}`}
        </p>
        {centre !== undefined && (
          <IconButton icon="home" label="Back to Overview" onClick={() => post({ type: 'centre', id: undefined })} />
        )}
        <IconButton icon="zoom-out" label="Zoom Out (-)" onClick={() => chart.zoom(1 / ZOOM_STEP)} />
        <IconButton icon="zoom-in" label="Zoom In (+)" onClick={() => chart.zoom(ZOOM_STEP)} />
        <IconButton icon="screen-full" label="Fit to View (0)" onClick={chart.fit} />
      </div>
      <div class="stage" ref={stage}>
        <Canvas
          graph={graph}
          dots={dots}
          chart={chart}
          size={size}
          active={active?.id}
          selected={selected?.id}
          onActive={setActive}
          onSelect={setSelected}
        />
      </div>
      <div class="footer">
        <Details concept={active ?? selected} centre={centre} />
        <Legend lit={dots.some((dot) => dot.lit)} />
      </div>
    </>
  );
}
