/** What kind of word or phrase one side of a rule is. */
import { hasCapital, termKey } from '../../../text/fold';
import { halvesOf, isDictionaryWord, wordRarity } from '../dictionary';
import { endOfHead, pluralsOf, singularOf } from '../grammar';
import { entryOf, type OpenClass } from '../lexicon';
import { conjugate } from '../verbs';
import { isClosedClass, sharesOf } from '../word-class';
import { CLOSED_PHRASES, CONJUNCTIONS, DETERMINERS, MODALS, PARTICLES, PREPOSITIONS } from '../words/classes';
import { MASS_NOUNS } from '../words/grammar';
import { HYPHEN_PREFIXES } from '../words/usage';
import { VERB_PREFIXES } from '../words/verbs';

export type PhraseClass = OpenClass | keyof typeof CLOSED_PHRASES | 'preposition' | 'modal' | 'participle';

export type NounNumber = 'one' | 'many' | 'uncounted';

export interface Profile {
  text: string;
  /** In lower case, and split at hyphens too. */
  words: string[];
  /** The share of its uses that falls to each class. Empty if that is unknown. */
  shares: Partial<Record<PhraseClass, number>>;
  /** Whether it is a verb and what follows the verb, as "click on" and "set-up" are. */
  startsWithVerb: boolean;
  /** The "up" of "set up", "set-up" and "setup". */
  particle: string | undefined;
  /** Whether it is one word of the dictionary, and so likely to have other meanings. */
  isEveryday: boolean;
  /** Whether it has capitals that no heading would explain: "GitHub", "Postgres", "OS X". */
  isProper: boolean;
  number: NounNumber;
}

/** The share for a class that the phrase can belong to, but mostly does not. */
const SELDOM = 0.1;

export function profileOf(text: string, isKnownName = false): Profile {
  const words = termKey(text).split(' ');
  const isProper = isKnownName || text.split(/[\s-]/).some((word) => hasCapital(word.slice(1)) || isUnknownName(word));
  const parts = words.length === 1 ? (halvesOf(words[0]!) ?? words) : words;
  const particle = parts.length === 2 && PARTICLES.has(parts[1]!) && canBeVerb(parts[0]!) ? parts[1] : undefined;
  const startsWithVerb =
    !isProper && words.length > 1 && (particle !== undefined || isVerbPhrase(text.toLowerCase().split(' ')));
  const profile = { text, words, startsWithVerb, particle, isProper, number: numberOf(text, isProper) };
  const isEveryday = words.length === 1 && isDictionaryWord(words[0]!);
  return { ...profile, isEveryday, shares: closedShares(text) ?? openShares(profile) };
}

function isUnknownName(word: string): boolean {
  const lower = word.toLowerCase();
  return word !== lower && !isDictionaryWord(lower) && !halvesOf(lower);
}

/**
 * Whether the words are a verb phrase: "click on", "make sure", "take into account". "Rule of thumb" and "merge
 * request" are nouns.
 */
function isVerbPhrase([first = '', second = '', ...others]: string[]): boolean {
  if (!second || first.includes('-')) return false;
  const { verb, adjective } = sharesOf(first);
  if (second === 'of' || (PARTICLES.has(second) && others.some((word) => sharesOf(word).noun > 0.5))) return false;
  if (PREPOSITIONS.has(second)) return verb > 0.6 || (verb > 0 && others.length === 0 && adjective === 0);
  const isComplement = DETERMINERS.has(second) || second.endsWith('ing') || sharesOf(second).adjective > 0.6;
  return verb > 0.6 && (isComplement || PREPOSITIONS.has(others.at(-1) ?? ''));
}

function closedShares(text: string): Profile['shares'] | undefined {
  const phrase = text.toLowerCase();
  const sets = { preposition: PREPOSITIONS, conjunction: CONJUNCTIONS, modal: MODALS };
  const classes = [
    ...Object.entries(CLOSED_PHRASES).filter(([, phrases]) => phrases.includes(phrase)),
    ...Object.entries(sets).filter(([, words]) => words.has(phrase)),
  ].map(([name]) => name);
  if (classes.length === 0 || (phrase !== text && hasCapital(text.slice(1)))) return undefined;
  // "Like" and "above" have other classes too, so none of their classes gets a sure share.
  const share = 1 / (classes.length + Number(entryOf(phrase) !== undefined));
  return Object.fromEntries(classes.map((name) => [name, share]));
}

function openShares(profile: Omit<Profile, 'shares' | 'isEveryday'>): Profile['shares'] {
  const { text, words, isProper, startsWithVerb, particle } = profile;
  const [first, last] = [words[0]!, words.at(-1)!];
  const isSpaced = /\s/.test(text);
  if (isProper) return { noun: 1 };
  if (words.length === 1) return wordShares(first, particle);
  if (startsWithVerb && !particle) return { verb: 1 };
  if (startsWithVerb) return isSpaced ? { verb: 1 - SELDOM, noun: SELDOM } : { noun: 1 - SELDOM, verb: SELDOM };
  if (DETERMINERS.has(text.split(' ')[0]!.toLowerCase())) return {};
  if (sharesOf(first).participle > 0.5 && PARTICLES.has(last)) return { adjective: 1 };
  if (isSpaced && PREPOSITIONS.has(last)) return { preposition: 1 };
  if (isSpaced && CONJUNCTIONS.has(last)) return { conjunction: 1 };
  if (PREPOSITIONS.has(first)) return isSpaced ? { adverb: 1 } : { adjective: 1 };
  if (isClosedClass(last)) return {};
  const { noun, verb, adjective, adverb, participle } = sharesOf(last);
  if (noun === 0 || HYPHEN_PREFIXES.has(first)) return { noun, verb, adjective: adjective + participle, adverb };
  return canBeVerb(last) && endOfHead(text) === text.length ? { noun: 1 - SELDOM, verb: SELDOM } : { noun: 1 };
}

function wordShares(word: string, particle: string | undefined): Profile['shares'] {
  if (isClosedClass(word)) return entryOf(word)?.weights.adverb ? { adverb: 0.5 } : {};
  const shares = sharesOf(word);
  if (shares.verb > 0 || shares.participle > 0 || particle) return shares;
  const isPrefixed = (prefix: string): boolean =>
    word.startsWith(prefix) && sharesOf(word.slice(prefix.length)).verb > 0.4;
  if (!entryOf(word) && VERB_PREFIXES.some(isPrefixed)) return { verb: 1 - SELDOM, noun: SELDOM };
  // WordNet is older than many verbs, and jargon is freely used as one.
  const mayBeVerb = isDictionaryWord(word) ? hasVerbForms(word) : (halvesOf(word)?.slice(1) ?? []).every(canBeVerb);
  return mayBeVerb ? { ...shares, verb: SELDOM } : shares;
}

function canBeVerb(word: string): boolean {
  return (entryOf(word)?.weights.verb ?? 0) > 0;
}

function hasVerbForms(word: string): boolean {
  return conjugate(word, 'past').some(isDictionaryWord) && conjugate(word, 'ing').some(isDictionaryWord);
}

function numberOf(text: string, isProper: boolean): NounNumber {
  const head = termKey(text.slice(0, endOfHead(text)))
    .split(' ')
    .at(-1)!;
  if (singularOf(head) !== head && !(isProper && !isDictionaryWord(head))) return 'many';
  if (MASS_NOUNS.has(head)) return 'uncounted';
  const [plural] = pluralsOf(head);
  if (!plural) return 'one';
  // The dictionary has the plural of every common word that has one.
  return (wordRarity(head) ?? Infinity) <= 35 && !isDictionaryWord(plural) && !halvesOf(head) ? 'uncounted' : 'one';
}
