/** Says which of a project's wordings are one term. */
import type { Language } from '../../language/language';
import { isAcronym } from '../../text/fold';
import { groupedBy } from '../../text/groups';
import { standsFor, type SpeltOut } from './acronyms';
import { keyOf, WordReader } from './words';

/** Two letters are the initials of too many phrases to be matched on a guess. */
const SHORTEST_GUESSED_ACRONYM = 3;

export interface FoldedTerm<T> {
  /** The items that are this term, in their given order, except that an acronym comes last. */
  members: T[];
  /** Its acronym or its phrase, where the project spells that out and no member has it. */
  otherForms: string[];
}

/**
 * Groups the items that differ only in case, number, regional spelling or how their words are joined, and each phrase
 * with its acronym. The groups keep the order of their first items. `speltOut` has an entry for each time that the
 * project explains an acronym; one that it never explains goes with the only phrase that has its initials, if any.
 */
export function foldTerms<T extends { name: string }>(
  items: readonly T[],
  speltOut: readonly SpeltOut[],
  language: Language,
): FoldedTerm<T>[] {
  const reader = new WordReader(language);
  const keyOfText = (text: string): string => keyOf(reader.wordsOfText(text));
  const names = items.map(({ name }) => name);
  const pairs = [...explained(speltOut, keyOfText), ...guessed(names, speltOut, keyOfText, language)];
  // "rest" is not REST, so an acronym is looked up as it is written.
  const phraseOf = new Map(pairs.map(({ acronym, phrase }) => [acronym, phrase]));
  const inWords = (name: string): string => phraseOf.get(name) ?? phraseOf.get(name.replace(/s$/, '')) ?? name;
  const pairsByKey = groupedBy(pairs, ({ phrase }) => keyOfText(phrase));

  return Array.from(
    groupedBy(items, ({ name }) => keyOfText(inWords(name))),
    ([key, group]) => {
      const isShort = ({ name }: T): number => Number(inWords(name) !== name);
      const present = new Set(group.map(({ name }) => keyOfText(name)));
      const forms = new Set(pairsByKey.get(key)?.flatMap(({ acronym, phrase }) => [acronym, phrase]));
      return {
        members: group.toSorted((a, b) => isShort(a) - isShort(b)),
        otherForms: [...forms].filter((form) => !present.has(keyOfText(form))),
      };
    },
  );
}

/** If an acronym is explained in several ways, it takes the meaning that more than half of them give, if any. */
function explained(speltOut: readonly SpeltOut[], keyOfText: (text: string) => string): SpeltOut[] {
  return [...groupedBy(speltOut, ({ acronym }) => acronym).values()].flatMap((all) => {
    const meanings = [...groupedBy(all, ({ phrase }) => keyOfText(phrase)).values()];
    const usual = meanings.find((meaning) => 2 * meaning.length > all.length);
    // The shortest is a singular, if there is one.
    return usual?.toSorted((a, b) => a.phrase.length - b.phrase.length)[0] ?? [];
  });
}

function guessed(
  names: string[],
  speltOut: readonly SpeltOut[],
  keyOfText: (text: string) => string,
  language: Language,
): SpeltOut[] {
  const isExplained = new Set(speltOut.map(({ acronym }) => acronym));
  return names
    .filter((name) => isAcronym(name) && name.length >= SHORTEST_GUESSED_ACRONYM && !isExplained.has(name))
    .flatMap((acronym) => {
      const phrases = names.filter((name) => standsFor(acronym, name, language));
      return new Set(phrases.map(keyOfText)).size === 1 ? { acronym, phrase: phrases[0]! } : [];
    });
}
