import { useMemo, useState } from 'preact/hooks';
import type { GraphView } from '../../../server/src/protocol';
import type { Size } from '../shared/use-size';
import { fit, moved, panned, zoomed, type Camera, type Point } from './geometry';
import { layOut, shapeOf } from './layout';

/** Where the nodes are and how they are looked at. Distances are in pixels. */
export interface Chart {
  places: Map<string, Point>;
  camera: Camera;
  pan: (by: Point) => void;
  zoom: (factor: number, anchor?: Point) => void;
  drag: (id: string, by: Point) => void;
  fit: () => void;
}

interface Adjustments {
  layout: Map<string, Point>;
  places: Map<string, Point>;
  /** Without one, the picture is fitted to whatever size the editor takes. */
  camera?: Camera;
}

export function useChart(graph: GraphView, centre: string | undefined, size: Size): Chart {
  const shape = useMemo(() => shapeOf(graph, centre), [graph, centre]);
  const layout = useMemo(() => layOut(graph, centre), [shape]);
  const [adjustments, setAdjustments] = useState<Adjustments>();

  // What the user did to another layout is forgotten.
  const resolve = (made: Adjustments | undefined): Required<Adjustments> => {
    const { places = layout, camera } = made?.layout === layout ? made : {};
    return { layout, places, camera: camera ?? fit([...places.values()], size) };
  };
  const adjust = (change: (now: Required<Adjustments>) => Partial<Adjustments>): void =>
    setAdjustments((made) => ({ ...resolve(made), ...change(resolve(made)) }));

  return {
    ...resolve(adjustments),
    pan: (by) => adjust(({ camera }) => ({ camera: panned(camera, by) })),
    zoom: (factor, anchor) => adjust(({ camera }) => ({ camera: zoomed(camera, factor, anchor) })),
    drag: (id, by) =>
      adjust(({ places, camera }) => ({
        places: new Map(places).set(id, moved(places.get(id) ?? camera, by, camera)),
      })),
    fit: () => adjust(() => ({ camera: undefined })),
  };
}
