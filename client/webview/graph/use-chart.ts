import { useMemo, useRef, useState } from 'preact/hooks';
import type { GraphView } from '../../../server/src/protocol';
import type { Size } from '../shared/use-size';
import { fit, isInSight, moved, panned, toScreen, zoomed, type Camera, type Point } from './geometry';
import { layOut } from './layout';

/** The nodes' positions and the camera, with the functions that change them. Distances are in pixels. */
export interface Chart {
  places: Map<string, Point>;
  camera: Camera;
  pan: (by: Point) => void;
  zoom: (factor: number, anchor?: Point) => void;
  drag: (id: string, by: Point) => void;
  fit: () => void;
}

interface Arrangement {
  centre: string | undefined;
  ids: string[];
  /** This keeps the positions of nodes that have left the picture too, so that they come back where they were. */
  places: Map<string, Point>;
  /** The points that are fitted into the editor, until the user pans or zooms and so sets `camera`. */
  framed: Point[];
  camera?: Camera;
}

export function useChart(graph: GraphView, centre: string | undefined, size: Size): Chart {
  // A ref, not state: both the user and a server reply change it, and a reply must be drawn in the same render.
  const kept = useRef<Arrangement>(undefined);
  const [, redraw] = useState({});
  useMemo(() => (kept.current = arranged(graph, centre, size, kept.current)), [graph, centre]);

  const adjust = (change: (now: Arrangement & { camera: Camera }) => Partial<Arrangement>): void => {
    const now = { ...kept.current!, camera: cameraOf(kept.current!, size) };
    kept.current = { ...now, ...change(now) };
    redraw({});
  };
  return {
    places: kept.current!.places,
    camera: cameraOf(kept.current!, size),
    pan: (by) => adjust(({ camera }) => ({ camera: panned(camera, by) })),
    zoom: (factor, anchor) => adjust(({ camera }) => ({ camera: zoomed(camera, factor, anchor) })),
    drag: (id, by) =>
      adjust(({ places, camera }) => ({
        places: new Map(places).set(id, moved(places.get(id) ?? camera, by, camera)),
      })),
    fit: () => adjust(({ ids, places }) => ({ camera: undefined, framed: ids.map((id) => places.get(id)!) })),
  };
}

function cameraOf({ camera, framed }: Arrangement, size: Size): Camera {
  return camera ?? fit(framed, size);
}

/** Lays the graph out afresh if the centre or most of the concepts changed. Otherwise existing nodes do not move. */
function arranged(graph: GraphView, centre: string | undefined, size: Size, earlier?: Arrangement): Arrangement {
  const ids = graph.nodes.map(({ id }) => id);
  const staying = ids.filter((id) => earlier?.ids.includes(id)).length;
  if (!earlier || earlier.centre !== centre || 2 * staying < Math.min(ids.length, earlier.ids.length)) {
    const places = layOut(graph, centre);
    return { centre, ids, places, framed: [...places.values()] };
  }
  if (staying === ids.length) return { ...earlier, ids };
  const places = new Map([...earlier.places, ...layOut(graph, centre, earlier.places)]);
  const fitted = fit(earlier.framed, size);
  const beyond = ids.map((id) => places.get(id)!).filter((place) => !isInSight(toScreen(place, fitted, size), size));
  return { ...earlier, ids, places, framed: [...new Set([...earlier.framed, ...beyond])] };
}
