/** What the graph's page and the extension say to each other. */
import type { GraphView } from '../../../server/src/protocol';

export interface GraphState {
  /** Missing until the first reply. */
  graph?: GraphView;
  busy: boolean;
  error?: string;
  /** The id of the concept in the middle. */
  centre?: string;
  /** The names of the last search's concepts. */
  lit: string[];
}

export interface ConceptName {
  id: string;
  name: string;
  terms: string[];
}

export type ToGraphPage = { type: 'state'; state: GraphState } | { type: 'names'; names: ConceptName[] };

export type FromGraphPage =
  { type: 'ready' | 'listNames' | 'setUp' } | { type: 'open'; id: string } | { type: 'centre'; id: string | undefined };
