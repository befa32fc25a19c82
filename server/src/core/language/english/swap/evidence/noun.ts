import type { Sentence, Token } from '../../sentence';
import { actsAsPerson } from '../../usage';
import { opensObject } from '../../verb-signs';
import { sharesOf } from '../../word-class';
import * as classes from '../../words/classes';
import { REFERRING_WORDS } from '../../words/usage';
import { VERBS_BY_NUMBER } from '../../words/verbs';
import { isBesideCapital } from '../capitals';
import * as phrase from '../noun-phrase';
import type { Profile } from '../profile';
import { inflect, type Rule } from '../rule';
import type { Use } from '../use';
import { isPlainlyOneThing, namesNextWord } from './meanings';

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
  if (isModifier) return name.number !== 'many' || term.number === 'many';
  return (isBare && name.number === 'uncounted') || keepsNumber(sentence, rule, use, determiner);
}

function keepsNumber(sentence: Sentence, { term, name }: Rule, { inflection }: Use, determiner: Token): boolean {
  const number = inflection === 'plural' ? 'many' : term.number;
  if (inflection === 'plural' && name.number === 'one') return hasPlainPlural(name);
  if (number === name.number) return true;
  // The word is of another kind than the term, so nothing around it may depend on its number.
  if (!classes.NEUTRAL_DETERMINERS.has(determiner.word) || sentence.at(1).word === 'of') return false;
  if (number !== 'many' && name.number !== 'many') return true;
  if (name.number === 'one') return false;
  const isObject = sentence.at(phrase.beforeModifiers(sentence) - 1).kind === 'word';
  const mayAgree = ({ word }: Token): boolean =>
    REFERRING_WORDS.has(word) || VERBS_BY_NUMBER.some((pair) => pair.includes(word));
  return isObject && !phrase.isFiniteVerb(sentence.at(1)) && !sentence.has(1, mayAgree);
}

/** "Sign in page" only looks like "vehicle in transit". */
function hasPlainPlural(name: Profile): boolean {
  const [first = '', second = ''] = name.words;
  return (
    inflect(name, 'plural').length > 0 &&
    !(name.text.includes(` ${second} `) && classes.PARTICLES.has(second) && sharesOf(first).verb > 0.2)
  );
}
