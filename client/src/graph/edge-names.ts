import type { EdgeKind } from '../../../server/src/protocol';

/** The label of each kind of edge in the graph's legend and the Concepts tree, from the strongest to the weakest. */
export const EDGE_NAMES: Record<EdgeKind, string> = {
  named: 'Related',
  'shared-term': 'Shares a term',
  'co-occurs': 'Often together',
};
