import type { Link } from '../documents/structure';
import type { Concept } from '../glossary/concept';
import type { Graph } from '../glossary/graph';

/** What the project decides about where its links lead. */
export interface LinkContext {
  root: string;
  baseUrl?: string;
  graphFolders: string[];
  fileExists: (path: string) => boolean;
}

/** The document that a link stands in. */
export interface LinkOrigin {
  path?: string;
  /** Whether it is shown at other addresses than its own, so that no relative link holds. */
  isPartial?: boolean;
  graph: Graph;
  context: LinkContext;
}

/** One way in which a link names a concept. */
export interface TargetKind {
  /** Several if they share a URL. */
  conceptsAt: (target: string, origin: LinkOrigin) => readonly Concept[];
  /** What a link from this document must say. Undefined if none of this kind would reach the concept. */
  targetOf: (concept: Concept, origin: LinkOrigin) => string | undefined;
  /** For a writer who has chosen this kind, if it may name more than `targetOf` volunteers. */
  typedTargetOf?: TargetKind['targetOf'];
  /** What a target that reaches no concept asks the glossary for. Undefined if it leads elsewhere, and is not ours to judge. */
  missingAt?: (target: string, origin: LinkOrigin) => string | undefined;
}

export interface ConceptLink extends Link {
  concepts: readonly Concept[];
}
