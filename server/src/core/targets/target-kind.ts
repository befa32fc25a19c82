import type { Link } from '../documents/structure';
import type { Concept } from '../glossary/concept';
import type { Neighbours } from '../glossary/formats/format';
import type { Graph } from '../glossary/graph';

/** What the project decides about where its links lead. */
export interface LinkContext {
  root: string;
  /** Where a path below the root leads through symbolic links. */
  realPath?: (path: string) => string;
  baseUrl?: string;
  graphFolders: string[];
  fileExists: (path: string) => boolean;
  files?: SiteFiles;
}

/** For what a site's own files say about its links. Each answer is kept until the file would give another. */
export interface SiteFiles extends Pick<Neighbours, 'entries'> {
  /** Undefined if the file cannot be read. `parse` must be the same function each time. */
  parsed: <T>(path: string, parse: (text: string) => T) => T | undefined;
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
  targetOf: (concept: Concept, origin: LinkOrigin, label?: string) => string | undefined;
  /** For a writer who has chosen this kind, if it may name more than `targetOf` volunteers. */
  typedTargetOf?: TargetKind['targetOf'];
  /** What a target that reaches no concept asks the glossary for. Undefined if it leads elsewhere, and is not ours to judge. */
  missingAt?: (target: string, origin: LinkOrigin, label?: string) => string | undefined;
  /** Whether what is missing here may be found in another project. */
  mayLeadElsewhere?: (missing: string, origin: LinkOrigin) => boolean;
  /** What a slip of the hand may have made into `missing`, best first. */
  nearestTo?: (missing: string, origin: LinkOrigin) => NamedTarget[];
  /** For completion, if a concept may have several targets and each is a name. */
  allTargets?: (origin: LinkOrigin) => NamedTarget[];
  /** For a link that shows its target: what to write there so that it shows `label`. */
  labelled?: (label: string, target: string) => string;
  /** What the link must say once files have moved, if its target is no address. */
  movedTarget?: (target: string, origin: LinkOrigin, newPath: (path: string) => string) => MovedTarget;
}

/** The same target if it can stay. Null if no target will do, and undefined if it is not known to lead anywhere now. */
export type MovedTarget = string | null | undefined;

export interface NamedTarget {
  target: string;
  concept: Concept;
}

export interface ConceptLink extends Link {
  concepts: readonly Concept[];
}
