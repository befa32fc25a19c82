import { newConcept, type Term } from '../../core/glossary/concept';
import { TermMatcher } from '../../core/match/term-matcher';
import { termKey } from '../../core/text/fold';
import type { Span } from '../../core/text/span';
import type { TermSet } from './schema';

export interface SetMatch extends Span {
  set: TermSet;
  term: string;
}

/**
 * Builds a function that finds the sets' terms in a text. It uses the glossary's matcher, with each set as a concept.
 */
export function termSetMatcher(sets: TermSet[], termsOf: (set: TermSet) => string[]): (text: string) => SetMatch[] {
  const setOf = new Map(sets.map((set) => [newConcept(set.name, set.name, []), set]));
  const matcher = new TermMatcher(
    [...setOf].flatMap(([concept, set]) =>
      termsOf(set).map((text): Term => ({ text, key: termKey(text), kind: 'synonym', concept })),
    ),
  );
  return (text) =>
    matcher
      .find(text)
      .flatMap(({ start, end, terms }) =>
        terms.map(({ concept, text: term }) => ({ start, end, term, set: setOf.get(concept)! })),
      );
}
