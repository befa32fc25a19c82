import type { LinkStyle } from '../documents/formats/format';
import type { Concept } from '../glossary/concept';
import type { Graph } from '../glossary/graph';
import type { RewriteRule } from '../shell/rewrite-rules';
import type { LinkContext } from '../targets/target-kind';

export type Severity = 'error' | 'warning' | 'information' | 'hint';

export function isFailure({ severity }: { severity: Severity }): boolean {
  return severity === 'error' || severity === 'warning';
}

/** A severity as a config may write it. */
export type SeveritySetting = Severity | 'info' | 'off';

/** What the project decides for all its documents. */
export interface DocumentContext extends LinkContext {
  linkFormat: LinkStyle;
  /** The entries of `lens.links.never`. */
  neverLinked?: readonly string[];
  /** The severity for each diagnostic code. */
  severities: Readonly<Partial<Record<string, SeveritySetting>>>;
  checkIdentifiers: boolean;
  rewriteRules?: readonly RewriteRule[];
  /** In a project with scopes, the graph that a concept's own text is read against. */
  homeOf?: (concept: Concept) => Graph;
}
