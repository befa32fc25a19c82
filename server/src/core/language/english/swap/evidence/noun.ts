import type { Sentence, Token } from '../../sentence';
import { actsAsPerson } from '../../usage';
import { opensObject } from '../../verb-signs';
import { isAuxiliary, sharesOf } from '../../word-class';
import * as classes from '../../words/classes';
import { COUNTING_WORDS, REFERRING_WORDS } from '../../words/usage';
import { VERBS_BY_NUMBER } from '../../words/verbs';
import { isBesideCapital } from '../capitals';
import * as phrase from '../../noun-phrase';
import type { Profile } from '../profile';
import { inflect, type Rule } from '../rule';
import type { Use } from '../use';
import { isPlainlyOneThing, namesNextWord } from './meanings';

/** A pronoun can refer back from the next sentence. */
const REACH_OF_PRONOUN = 160;

export function fitsAsNoun(sentence: Sentence, rule: Rule, use: Use): boolean {
  const { term, name } = rule;
  const isCapital = /^\p{Lu}/u.test(sentence.written);
  if (isCapital && term.isEveryday && use.inflection === 'plain' && actsAsPerson(sentence)) return false;
  // "Mac OS X" and "AWS CLI" are names as a whole.
  if (isCapital && !name.isProper && isBesideCapital(sentence)) return false;
  if (name.isProper) return !isBesideCapital(sentence) && (use.inflection === 'plain' || name.number === 'one');
  if (namesNextWord(sentence, rule) || (term.startsWithVerb && opensObject(sentence.at(1)))) return false;

  const isModifier = use.inflection === 'plain' && phrase.describesNext(sentence);
  const determiner = sentence.at(phrase.beforeModifiers(sentence));
  const isBare = term.number === 'one' && use.inflection === 'plain' && !phrase.isDeterminer(determiner);
  const isInCompound = isModifier || (phrase.isNoun(sentence.at(-1)) && !phrase.isDeterminer(sentence.at(-1)));
  if ((isInCompound || isBare) && !isPlainlyOneThing(rule)) return false;
  // A countable noun with no article after a verb is being mentioned as a word: "we no longer use whitelist".
  const isFirstOrAfterPreposition =
    sentence.at(-1).kind !== 'word' || classes.PREPOSITIONS.has(determiner.word) || determiner.kind !== 'word';
  if (isBare && !isModifier && name.number !== 'uncounted' && !isFirstOrAfterPreposition) return false;
  // "Your sign in failed" would need a hyphen.
  if (name.particle && name.text.includes(' ')) return false;
  if (isModifier) return name.number !== 'many' || term.number === 'many';
  return (isBare && name.number === 'uncounted') || keepsNumber(sentence, rule, use, determiner);
}

function keepsNumber(sentence: Sentence, { term, name }: Rule, { inflection }: Use, determiner: Token): boolean {
  const number = inflection === 'plural' ? 'many' : term.number;
  if (inflection === 'plural' && name.number === 'one') return hasPlainPlural(name);
  if (number === name.number) return true;
  // The name differs from the term in number, so nothing around it may count it or agree with it.
  if (inflection === 'plural' || !classes.NEUTRAL_DETERMINERS.has(determiner.word)) return false;
  const distance = phrase.beforeModifiers(sentence);
  const isCounted =
    sentence.has(-1, ({ word }) => COUNTING_WORDS.has(word)) || sentence.has(1, ({ word }) => word === 'one');
  if (sentence.at(1).word === 'of' || isCounted) return false;
  if (number !== 'many' && name.number !== 'many') return true;
  const governor = sentence.at(distance - 1);
  const isObject = governor.kind === 'word' && !isAuxiliary(governor.word) && !phrase.isFiniteVerb(sentence.at(1));
  const { text, end } = sentence.place;
  const later = text
    .slice(end, end + REACH_OF_PRONOUN)
    .toLowerCase()
    .split(/[^a-z']+/);
  const mayAgree = ({ word }: Token): boolean => VERBS_BY_NUMBER.some((pair) => pair.includes(word));
  return (
    name.number !== 'one' && isObject && !sentence.has(1, mayAgree) && !later.some((word) => REFERRING_WORDS.has(word))
  );
}

/** Whether the name's plural is certain. "Sign in page" would wrongly be inflected like "vehicle in transit". */
function hasPlainPlural(name: Profile): boolean {
  const [first = '', second = ''] = name.words;
  return (
    inflect(name, 'plural').length > 0 &&
    !(name.text.includes(` ${second} `) && classes.PARTICLES.has(second) && sharesOf(first).verb > 0.2)
  );
}
