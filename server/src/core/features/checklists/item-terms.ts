import { newConcept, type Checklist } from '../../glossary/concept';
import { termsOf } from '../../glossary/terms';
import type { Language } from '../../language/language';
import { TermMatcher } from '../../match/term-matcher';
import type { Span } from '../../text/span';

export interface ItemMention extends Span {
  id: string;
}

const PATH_BEFORE = /(?:[/\\]|\w[._])$/;
/** What follows a word inside a path. A page that is named after an item still counts: "Updated CHANGELOG.md". */
const PATH_AFTER = /^(?!\.(?:md|rst|txt)\b)(?:[/\\(]|[._]\w)/;

const matchers = new WeakMap<Checklist, Map<Language, TermMatcher>>();

/** Where a sentence names a checklist's items, in any inflection. Words inside a path are skipped. */
export function itemsIn(text: string, checklist: Checklist, language: Language): ItemMention[] {
  return matcherOf(checklist, language)
    .find(text)
    .filter((match) => !isInPath(text, match))
    .flatMap(({ start, end, terms }) => terms.map(({ concept }) => ({ start, end, id: concept.id })));
}

function isInPath(text: string, { start, end }: Span): boolean {
  return PATH_BEFORE.test(text.slice(Math.max(0, start - 2), start)) || PATH_AFTER.test(text.slice(end, end + 5));
}

function matcherOf(checklist: Checklist, language: Language): TermMatcher {
  if (!matchers.has(checklist)) matchers.set(checklist, new Map());
  const byLanguage = matchers.get(checklist)!;
  let matcher = byLanguage.get(language);
  if (!matcher) {
    const concepts = checklist.items.map(({ id, terms }) => ({
      ...newConcept(id, id, []),
      trueSynonyms: [...terms, ...terms.flatMap(language.checklists.formsOf)],
    }));
    byLanguage.set(language, (matcher = new TermMatcher(concepts.flatMap(termsOf), [], language)));
  }
  return matcher;
}
