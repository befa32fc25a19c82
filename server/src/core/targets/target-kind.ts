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

/** Reads a site's own files, such as its config. Each result is cached until a change to the file would alter it. */
export interface SiteFiles extends Pick<Neighbours, 'entries'> {
  /** Undefined if the file cannot be read. `parse` must be the same function each time. */
  parsed: <T>(path: string, parse: (text: string) => T) => T | undefined;
}

/** The document that a link stands in. */
export interface LinkOrigin {
  path?: string;
  /** Whether the document is included in other pages, so that a relative link from it would not work. */
  isPartial?: boolean;
  graph: Graph;
  context: LinkContext;
}

/** One way in which a link names a concept. */
export interface TargetKind {
  /** The concepts that a target leads to. There are several if they share a URL. */
  conceptsAt: (target: string, origin: LinkOrigin) => readonly Concept[];
  /** What a link from this document must say. Undefined if none of this kind would reach the concept. */
  targetOf: (concept: Concept, origin: LinkOrigin, label?: string) => string | undefined;
  /** Used in place of `targetOf` when the writer is typing this kind of link, if that allows more targets. */
  typedTargetOf?: TargetKind['targetOf'];
  /**
   * For a target that reaches no concept, the name that the glossary lacks. Undefined if the link is not to the
   * glossary.
   */
  missingAt?: (target: string, origin: LinkOrigin, label?: string) => string | undefined;
  /** Whether what is missing here may be found in another project. */
  mayLeadElsewhere?: (missing: string, origin: LinkOrigin) => boolean;
  /** The targets of which `missing` may be a misspelling, best first. */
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
