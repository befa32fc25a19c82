import type { Concept } from '../../glossary/concept';
import type { Span } from '../../text/span';

export interface Completion extends Span {
  kind: 'term' | 'link' | 'identifier' | 'directive';
  label: string;
  text: string;
  concept?: Concept;
  detail?: string;
}

export const MOST_COMPLETIONS = 20;
