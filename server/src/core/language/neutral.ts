import { capitalize, hasCapital, termKey } from '../text/fold';
import { CHECKLISTS_BY_STRUCTURE } from './checklist-structure';
import type { Language, Place, Swap } from './language';

const never = (): boolean => false;
const unchanged = (word: string): string => word;

/** For a language that has no entry, and for the entries to build on: terms match as written, and no fix is automatic. */
export function neutralLanguage(code: string): Language {
  return {
    code,
    isFunctionWord: never,
    isDictionaryWord: never,
    startsDictionaryWord: never,
    wordRarity: () => undefined,
    pluralsOf: () => [],
    singularOf: unchanged,
    singularOfName: () => undefined,
    hasVowel: () => true,
    pluralOfAcronym: unchanged,
    usage: {
      isVerbOrIdiom: never,
      followsDeterminer: never,
      opensSentence,
      readsAsCode: never,
      standsAmongWords: () => true,
      actsAsPerson: never,
      isContracted: never,
      isContractedEnding: never,
      hasOptionalPlural: never,
      endsCommand: never,
    },
    lowerCase: (text) => text.toLowerCase(),
    capitalize,
    swap,
    discovery: {
      isFiller: never,
      isGeneric: never,
      precedesNoun: never,
      withoutPossessive: unchanged,
      familyOf: unchanged,
    },
    search: { stemOf: unchanged, questionLength: () => 0, asksForTests: never, isStopWord: never },
    checklists: CHECKLISTS_BY_STRUCTURE,
  };
}

function opensSentence({ text, start }: Place): boolean {
  return /(?:^|[.!?。]\s)\P{L}*$/u.test(text.slice(Math.max(0, start - 20), start));
}

function swap(term: string, name: string): Swap {
  return {
    forms: [],
    isEverSure: false,
    isRespelling: termKey(term) === termKey(name),
    isMeantAt: () => true,
    takesAffix: never,
    replacementAt(place) {
      const { start, end } = place;
      const text =
        opensSentence(place) && hasCapital(place.text[start]!) && !hasCapital(name) ? capitalize(name) : name;
      return text === place.text.slice(start, end)
        ? undefined
        : { words: { start, end, text }, agreements: [], sure: false };
    },
  };
}
