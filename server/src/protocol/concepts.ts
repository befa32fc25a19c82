/** Reading the glossary: its concepts, their mentions and the graph. */
import { NotificationType, RequestType, type Location, type Position } from 'vscode-languageserver-protocol';

export interface ConceptSummary {
  id: string;
  /** With its scope in brackets, if the name has another meaning elsewhere in the project. */
  name: string;
  description: string;
  /** Its heading. A concept from a thesaurus URL has none. */
  location?: Location;
}

/**
 * The concepts that apply to `document`, sorted by name, with those that it mentions first. With `everywhere`, or with
 * no document, it returns the concepts of every scope.
 */
export const ConceptsRequest = new RequestType<
  { folder?: string; document?: string; withTerms?: boolean; everywhere?: boolean },
  (ConceptSummary & { inDocument: boolean; terms?: string[] })[],
  void
>('terraphim/concepts');

export type EdgeKind = 'named' | 'shared-term' | 'co-occurs';

export interface ConceptDetails {
  terms: string[];
  avoided: string[];
  /** The concepts that the graph connects it to. */
  related: (ConceptSummary & { kind: EdgeKind })[];
  uses: number;
}

/** Slow the first time; can be cancelled. */
export const ConceptDetailsRequest = new RequestType<{ folder?: string; id: string }, ConceptDetails | null, void>(
  'terraphim/conceptDetails',
);

/** Linked and unlinked mentions across the folder. Slow the first time; can be cancelled. */
export const MentionsRequest = new RequestType<
  { folder?: string; id: string },
  (Location & { preview: string; linked: boolean })[],
  void
>('terraphim/mentions');

/** The concepts at a spot, in prose or inside an identifier. */
export const ConceptsAtRequest = new RequestType<{ uri: string; position: Position }, ConceptSummary[], void>(
  'terraphim/conceptsAt',
);

export interface GraphView {
  nodes: (ConceptSummary & { uses: number })[];
  edges: { from: string; to: string; kind: EdgeKind }[];
  /** How many concepts the whole graph has. */
  total: number;
}

/** At most `limit` concepts: those in `focus` (ids or names), their neighbours, then the most used. */
export const GraphRequest = new RequestType<{ folder?: string; focus: string[]; limit: number }, GraphView, void>(
  'terraphim/graph',
);

/** Counts and edges may be out of date. Sent at a pause in typing, and soon after a file, a config or a role changes. */
export const UsesChangedNotification = new NotificationType<void>('terraphim/usesChanged');

/** The client's command behind the code lens. Its arguments are a URI, a position, a folder and a concept's id. */
export const SHOW_MENTIONS_COMMAND = 'terraphim.showMentions';
