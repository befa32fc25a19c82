import type { UsageRules } from '../language';
import { isDictionaryWord } from './dictionary';
import { isFunctionWord } from './grammar';
import {
  ADVERBS,
  AUXILIARIES,
  BEFORE_BARE_VERB,
  BEFORE_INFINITIVE,
  BEFORE_VERB_IN_S,
  IDIOMS,
  OBJECTS,
  SENTENCE_WORDS,
} from './words/usage';

const idioms = new Map(
  Object.entries(IDIOMS).map(([word, pattern]) => [word, new RegExp(`\\b(?:${pattern})(?![a-z])`)]),
);
const VERB_OF_A_PERSON = /^ (?:said|told|asked|asks|wrote|replied|thinks|thought|wants|wanted|agreed|agrees|and I)\b/;
const DETERMINER = /\b(?:the|an?|this|that|each|every|any|your|our|its|their)\s+$/i;
const NAMING = /\b(?:called|named|termed|known as|the (?:word|term))\s+(?:an?\s+|the\s+)?[*_]*$/i;

export const ENGLISH_USAGE: UsageRules = {
  isVerbOrIdiom,
  isOnlyVerb,
  mayBeInfinitive: (before) => /\bto\s+$/i.test(before),
  followsDeterminer: (before) => DETERMINER.test(before),
  actsAsPerson: (after) => VERB_OF_A_PERSON.test(after),
  isIntroducedAsName: (before) => NAMING.test(before),
  isContracted: (after) => /^['’]t\b/.test(after),
  hasOptionalPlural: (after) => after.startsWith('(s)'),
  endsCommand: (word) => isFunctionWord(word) || SENTENCE_WORDS.has(word),
};

/** A team that avoids "utilize" means the verb. "Promise" has no twin in -ize, and may be a noun. */
function isOnlyVerb(word: string): boolean {
  const american = word.replace(/(?<=[iy])se$/, 'ze');
  return /^[a-z]{4,}(?:ize|yze|ify)$/.test(american) && isDictionaryWord(american);
}

function isVerbOrIdiom(textBefore: string, word: string, textAfter: string, endsInS: boolean): boolean {
  const before = tidy(textBefore);
  const after = tidy(textAfter);
  if (idioms.get(word.toLowerCase())?.test(`${before}_${after}`)) return true;

  const words = /[a-z' ]*$/.exec(before)![0].split(' ').filter(Boolean);
  const negated = words.at(-1) === 'not' && AUXILIARIES.has(words.at(-2) ?? '');
  while (ADVERBS.has(words.at(-1) ?? '') || /..ly$/.test(words.at(-1) ?? '')) words.pop();
  const previous = words.at(-1);
  const hasObject = OBJECTS.has(/^ ([a-z]+)/.exec(after)?.[1] ?? '');
  if (endsInS) return BEFORE_VERB_IN_S.has(previous ?? '') && (previous !== 'which' || hasObject);
  if (previous === undefined) return hasObject;
  if (previous === 'to') return hasObject || BEFORE_INFINITIVE.has(words.at(-2) ?? '');
  return negated || BEFORE_BARE_VERB.has(previous);
}

function tidy(text: string): string {
  return text
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/[*_~]/g, '')
    .replace(/[\s>]+/g, ' ');
}
