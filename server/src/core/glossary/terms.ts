import { termKey } from '../text/fold';
import type { Concept, Term, TermKind } from './concept';

/**
 * A concept's terms, its name first. Of terms with the same key only the first is kept, but every avoided spelling is.
 */
export function termsOf(concept: Concept): Term[] {
  const terms = new Map<string, Term>();
  const add = (text: string, kind: TermKind): void => {
    const key = termKey(text);
    if (!terms.has(key)) terms.set(key, { text, key, kind, concept });
  };
  add(concept.name, 'name');
  for (const text of concept.trueSynonyms) add(text, 'synonym');
  for (const text of concept.topicTerms) add(text, 'topic');
  const avoided = concept.avoided.map((text): Term => ({ text, key: termKey(text), kind: 'avoided', concept }));
  for (const stem of concept.stems) {
    const key = termKey(stem);
    const listed = terms.get(key);
    // A stem never replaces a listed spelling, so `rest.md` does not make "the rest" a mention of REST.
    if (listed?.kind === 'topic') listed.kind = 'synonym';
    else if (!listed && !avoided.some((term) => term.key === key)) add(stem, 'synonym');
  }
  return [...terms.values(), ...avoided];
}

/** False for a term that is only a file's name, such as `testing-frontend`. */
export function isListed({ text, kind, concept }: Term): boolean {
  return kind !== 'synonym' || concept.trueSynonyms.includes(text) || concept.topicTerms.includes(text);
}

/** The terms to show beside a concept's name. */
export function synonymsOf(concept: Concept): Term[] {
  return termsOf(concept).filter((term) => (term.kind === 'synonym' || term.kind === 'topic') && isListed(term));
}
