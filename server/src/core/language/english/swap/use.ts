/** Finds the part of speech that a term has in a sentence. */
import { hasCapital } from '../../../text/fold';
import type { Sentence } from '../sentence';
import { beforeAdverbs, isPlainlyVerb, opensObject } from '../verb-signs';
import { conjugate } from '../verbs';
import { isAuxiliary, shareOf, sharesOf } from '../word-class';
import { FORMS_OF_BE, FORMS_OF_HAVE, PLAIN_PARTICLES, PREPOSITIONS } from '../words/classes';
import { BEFORE_BARE_INFINITIVE, PRONOUNS_TOO } from '../words/usage';
import * as phrase from '../noun-phrase';
import type { PhraseClass } from './profile';
import { inflectionsOf, type Inflection, type Rule } from './rule';

export interface Use {
  wordClass: PhraseClass | undefined;
  inflection: Inflection;
  /** Whether the sentence or the word proves this reading. If not, it is the likeliest guess. */
  isShown: boolean;
}

/** A word that has this share of its uses in one class is in that class, unless the sentence says otherwise. */
const NEARLY_ALWAYS = 0.85;

export function useIn(sentence: Sentence, rule: Rule): Use {
  const { term, mainClass } = rule;
  const inflections = inflectionsOf(rule, sentence.written);
  const [first = 'plain'] = inflections;
  if (first === 'er' || first === 'est') return { wordClass: 'adjective', inflection: first, isShown: true };
  // "The logs in a file" may look like a form of "log in", and "two analyses" like one of "analyse".
  const [firstWord = ''] = sentence.written.toLowerCase().split(' ');
  const mayBeNoun = first === 's' && (term.startsWithVerb || term.isEveryday) && sharesOf(firstWord).noun > 0;
  if (first !== 'plain' && first !== 'plural')
    return verbUse(sentence, inflections, !mayBeNoun || showsVerb(sentence, rule, true));

  const endsInS = first === 'plural';
  const asNoun = (isShown: boolean): Use => ({ wordClass: 'noun', inflection: first, isShown });
  const { noun, verb, adjective } = term.shares;
  if ((noun || verb || adjective) && !term.isProper) {
    if (showsVerb(sentence, rule, endsInS)) return verbUse(sentence, endsInS ? ['s'] : inflections, true);
    const mayDescribe = mainClass === 'adjective' || (adjective ?? 0) + (term.shares.participle ?? 0) > 0.4;
    if (mayDescribe && showsAdjective(sentence)) return { ...asNoun(true), wordClass: 'adjective' };
    if ((noun || verb) && showsNoun(sentence, rule, endsInS)) return asNoun(true);
  }
  const mayBeInfinitive = term.isEveryday && !endsInS && sentence.at(-1).word === 'to' && mainClass !== 'verb';
  // WordNet counts few of the nouns that software has made of verbs.
  const mayBeOther = mayBeInfinitive || term.particle !== undefined || (mainClass === 'verb' && Boolean(noun));
  const isShown = !mayBeOther && (term.shares[mainClass ?? 'noun'] ?? 0) >= NEARLY_ALWAYS;
  if (mainClass === 'verb') return verbUse(sentence, endsInS ? ['s'] : inflections, isShown);
  return endsInS ? asNoun(isShown) : { wordClass: mainClass, inflection: first, isShown };
}

function verbUse(sentence: Sentence, inflections: Inflection[], isShown: boolean): Use {
  const { word } = sentence.at(beforeAdverbs(sentence));
  const isParticiple = FORMS_OF_BE.has(word) || FORMS_OF_HAVE.has(word) || followsArticle(sentence);
  const inflection = isParticiple && inflections.includes('participle') ? 'participle' : inflections[0]!;
  return { wordClass: 'verb', inflection, isShown };
}

function followsArticle(sentence: Sentence): boolean {
  return phrase.isDeterminer(sentence.at(-1)) && !PRONOUNS_TOO.has(sentence.at(-1).word);
}

function showsVerb(sentence: Sentence, { term, name }: Rule, endsInS: boolean): boolean {
  if (isPlainlyVerb(sentence, endsInS)) return true;
  const [previous, next] = [sentence.at(beforeAdverbs(sentence)), sentence.at(1)];
  // "Login to the console." has no other verb.
  const isJoinedVerb = term.particle && name.startsWithVerb && previous.kind === 'edge' && PREPOSITIONS.has(next.word);
  if (isJoinedVerb && !endsInS && !sentence.has(1, ({ word }) => isAuxiliary(word))) return true;
  const verbShare = term.shares.verb ?? 0;
  if (verbShare === 0) return false;
  // The participle of "set up" looks like its plain form.
  const isPassive = FORMS_OF_BE.has(previous.word) || FORMS_OF_HAVE.has(previous.word);
  if (isPassive && !endsInS) return term.startsWithVerb && conjugate(term.words[0]!, 'participle')[0] === term.words[0];
  const hasObject = opensObject(next) || (verbShare > 0.4 && (next.kind === 'thing' || hasCapital(next.text)));
  const joins = previous.word === 'and' || previous.word === 'or' || previous.word === 'that';
  const hasSubject = previous.kind === 'thing' || (phrase.isNoun(previous) && phrase.isPlural(previous) !== endsInS);
  const endsPhrasalVerb = term.startsWithVerb && (next.kind !== 'word' || PLAIN_PARTICLES.has(term.particle ?? ''));
  if (joins || hasSubject) return hasObject || (endsInS && endsPhrasalVerb);
  if (previous.kind !== 'edge' && previous.kind !== 'mark') return false;
  // It may be a command, or the first word of a doc comment. But "Touch ID is" and "Log in failed" have their verb
  // elsewhere.
  if (endsInS && sentence.has(1, ({ word }) => isAuxiliary(word)) && term.startsWithVerb) return false;
  const afterName = sentence.past(1, (token) => token.kind === 'thing' || hasCapital(token.text));
  const isPhrasal = term.startsWithVerb && !endsInS && sentence.written.includes(' ');
  return (
    (hasObject || isPhrasal || (PLAIN_PARTICLES.has(next.word) && sentence.at(2).word !== 'to')) &&
    !phrase.isFiniteVerb(sentence.at(afterName))
  );
}

function showsAdjective(sentence: Sentence): boolean {
  const isPredicate = FORMS_OF_BE.has(sentence.at(beforeAdverbs(sentence)).word) && sentence.at(1).word !== 'of';
  return isPredicate || shareOf(sentence.at(1), 'noun') > 0.1;
}

function showsNoun(sentence: Sentence, { term }: Rule, endsInS: boolean): boolean {
  const isParted = term.particle !== undefined && sentence.written.includes(' ');
  const [previous, next] = [sentence.at(-1), sentence.at(1)];
  if (phrase.hasPossessiveEnding(sentence) || isAuxiliary(next.word)) return true;
  if (phrase.isDeterminer(previous)) return !PRONOUNS_TOO.has(previous.word) || !opensObject(next);
  if (PREPOSITIONS.has(previous.word)) return previous.word !== 'to' || endsInS;
  if (previous.kind === 'edge' || previous.kind === 'mark') return endsInS && !phrase.isNoun(next);
  if (shareOf(previous, 'adjective') > 0.4) return true;
  // In "comes back up", what follows the verb is no object.
  if (shareOf(previous, 'verb', 'participle') > 0.6)
    return endsInS || !(isParted || BEFORE_BARE_INFINITIVE.has(previous.word));
  // A verb would agree with the noun before it: "the error log" is a noun, and "the error logs" may not be.
  return !isParted && phrase.isNoun(previous) && !phrase.isPlural(previous) && !endsInS && !opensObject(next);
}
