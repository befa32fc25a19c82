/** Learns from a project's sentences which forms belong to one word, and its part of speech. */
import { wordSet } from '../../text/fold';
import { basesOf } from '../bases';
import { ENGLISH_DISCOVERY } from '../english/discovery';
import type { Inflection } from '../language';
import type { TermGrammar } from './term-grammar';

/** How often a word was seen, and how often with each sign. */
export interface Signs {
  count: number;
  noun: number;
  verb: number;
  /** How often it followed another word, and how often it then had a capital. */
  inside: number;
  capital: number;
}

export interface WordClass {
  /** The base of all the word's forms. It may not occur in the project. */
  key: string;
  /** A letter of a grammar's `shapes`, or `-` for a word that no term contains. */
  tag: 'N' | 'A' | 'X' | '-';
  isGeneric: boolean;
  /** Whether this form is the dictionary's. */
  isBare: boolean;
}

const NOUN_SHARE = 0.15;
const VERB_SHARE = 0.25;
/** A word with a verb's or an adjective's ending needs this higher share to count as a noun. */
const SURE_NOUN_SHARE = 0.4;
const CAPITAL_SHARE = 0.7;
const SHORTEST_STEM = 2;

export function noSigns(): Signs {
  return { count: 0, noun: 0, verb: 0, inside: 0, capital: 0 };
}

export function endingTest(list = ''): (word: string) => boolean {
  const endings = list.match(/\S+/g) ?? [];
  return (word) => endings.some((ending) => word.endsWith(ending) && word.length >= ending.length + SHORTEST_STEM);
}

/** The class of each form. It yields between words, as a large project has many. */
export function* classify(
  seen: ReadonlyMap<string, Signs>,
  grammar: TermGrammar,
  inflection: Inflection,
): Generator<void, Map<string, WordClass>> {
  const [fillers, generic] = [grammar.fillers, grammar.generic].map((list) => wordSet(inflection.fold(list)));
  const isInCase = endingTest(grammar.caseEndings);
  const tagOf = tagger(grammar);
  const classes = new Map<string, WordClass>();
  for (const [key, forms] of yield* families(seen, isInCase, inflection)) {
    const signs = noSigns();
    for (const form of forms)
      for (const sign of Object.keys(signs) as (keyof Signs)[]) signs[sign] += seen.get(form)![sign];
    const tag = tagOf(forms, signs);
    for (const form of forms) {
      const bases = basesOf(form, inflection);
      const isIn = (list: ReadonlySet<string>): boolean => bases.some((base) => list.has(base));
      const isListed = isIn(generic!);
      const isNoun = isListed && !grammar.capitalisesNouns;
      const isGeneric = isListed || ENGLISH_DISCOVERY.isGeneric(key);
      // A noun that only looks inflected, such as "вызов", counts as bare if it is the base of other forms.
      const isBare = form === key && (forms.length > 1 || !isInCase(form));
      classes.set(form, { key, isBare, tag: isIn(fillers!) ? '-' : isNoun ? 'N' : tag, isGeneric });
    }
    yield;
  }
  return classes;
}

/**
 * Groups forms by their base. A form with several possible bases goes to the one that explains most forms, and then to
 * the one most used.
 */
function* families(
  seen: ReadonlyMap<string, Signs>,
  isInCase: (form: string) => boolean,
  inflection: Inflection,
): Generator<void, Map<string, string[]>> {
  const bases = new Map<string, string[]>();
  const explained = new Map<string, number>();
  for (const form of seen.keys()) {
    bases.set(form, basesOf(form, inflection));
    for (const base of bases.get(form)!) explained.set(base, (explained.get(base) ?? 0) + 1);
    yield;
  }
  const claimOf = (base: string): number =>
    explained.get(base)! - Number(isInCase(base)) - 1 / (1 + (seen.get(base)?.count ?? 0));
  const byKey = new Map<string, string[]>();
  for (const [form, own] of bases) {
    const key = own.reduce((best, base) => (claimOf(base) > claimOf(best) ? base : best), form);
    byKey.set(key, [...(byKey.get(key) ?? []), form]);
    yield;
  }
  return byKey;
}

function tagger(grammar: TermGrammar): (forms: string[], signs: Signs) => WordClass['tag'] {
  const [hasVerbEnding, hasAdjectiveEnding, hasNounEnding] = [
    grammar.verbEndings,
    grammar.adjectiveEndings,
    grammar.nounEndings,
  ].map(endingTest);
  const adjectivesComeFirst = grammar.shapes.includes('AN');
  return (forms, { count, noun, verb, inside, capital }) => {
    const isAdjective = forms.some(hasAdjectiveEnding!) && !forms.some(hasNounEnding!);
    if (grammar.capitalisesNouns) {
      if (capital > CAPITAL_SHARE * inside) return 'N';
      return isAdjective || noun >= SURE_NOUN_SHARE * count ? 'A' : '-';
    }
    const isVerb = forms.every(hasVerbEnding!) || verb >= Math.max(noun, VERB_SHARE * count);
    if (isAdjective && adjectivesComeFirst && !forms.some(hasVerbEnding!)) return 'A';
    if (noun >= (isVerb || isAdjective ? SURE_NOUN_SHARE : NOUN_SHARE) * count && noun > verb) return 'N';
    return isVerb ? '-' : isAdjective ? 'A' : 'X';
  };
}
