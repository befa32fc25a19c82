import type { EdgeKind } from '../../../server/src/protocol';

/** As the graph's legend and the Concepts tree call them, the strongest first. */
export const EDGE_NAMES: Record<EdgeKind, string> = {
  named: 'Related',
  'shared-term': 'Shares a term',
  'co-occurs': 'Often together',
};
