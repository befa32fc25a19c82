import type { Concept } from '../../glossary/concept';
import type { Edit, Span } from '../../text/span';

export interface Completion extends Span {
  kind: 'term' | 'link' | 'identifier' | 'directive';
  label: string;
  text: string;
  concept?: Concept;
  detail?: string;
  /** What changes on the line above, where the phrase begins. */
  above?: Edit;
  /** Whether the writer likelier means an everyday word, so that no list should open for this. */
  isQuiet?: boolean;
}

export const MOST_COMPLETIONS = 20;
