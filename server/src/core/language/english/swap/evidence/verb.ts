import type { Sentence, Token } from '../../sentence';
import { beforeAdverbs, isPlainlyVerb, opensObject } from '../../verb-signs';
import { shareOf } from '../../word-class';
import * as classes from '../../words/classes';
import { COMPLEMENT_OPENERS, VERBS_WITH_PATTERNS } from '../../words/usage';
import * as phrase from '../../noun-phrase';
import { inflect, inflectionsOf, type Rule } from '../rule';
import type { Use } from '../use';
import { meaningsOf } from './meanings';

/** A verb with more meanings than this needs an object to show which is meant. */
const MEANINGS_WITHOUT_OBJECT = 4;

export function fitsAsVerb(sentence: Sentence, rule: Rule, use: Use): boolean {
  const { term, name } = rule;
  const next = sentence.at(1);
  if (!isFormSettled(sentence, rule, use) || (name.words.length > 1 && !name.startsWithVerb)) return false;
  if (VERBS_WITH_PATTERNS.has(name.words[0]!) || (next.word === 'to' && !term.startsWithVerb)) return false;
  if (VERBS_WITH_PATTERNS.has(term.words[0]!) && hasComplement(sentence)) return false;
  // "Is accompanied by" is not "is gone with by".
  if (use.inflection === 'participle' && name.startsWithVerb && !name.particle) return false;
  // "Disable this" is "turn this off".
  const isPronoun =
    classes.OBJECT_PRONOUNS.has(next.word) ||
    (classes.DEMONSTRATIVES.flat().includes(next.word) && shareOf(sentence.at(2), 'noun') < 0.4);
  if (name.particle && !term.particle && isPronoun) return false;
  // In "errors are logged in the console", the particle is a preposition.
  if (term.particle && !classes.PLAIN_PARTICLES.has(term.particle) && name.particle)
    return next.kind !== 'thing' && !phrase.isDeterminer(next) && shareOf(next, 'noun', 'adjective') === 0;
  // "Refer to the guide" says "see it", but "this refers to the guide" does not.
  if (term.startsWithVerb && !term.particle && term.words.length === 2 && classes.PREPOSITIONS.has(term.words[1]!))
    return use.inflection === 'plain' && /^(?:edge|mark)$/.test(sentence.at(-1).kind);
  if (term.startsWithVerb) return true;
  if (classes.PLAIN_PARTICLES.has(next.word)) return false;
  const hasObject =
    opensObject(next) || phrase.isDeterminer(next) || next.kind === 'thing' || shareOf(next, 'noun') > 0.5;
  return (
    hasObject ||
    use.inflection === 'participle' ||
    !term.shares.noun ||
    meaningsOf(rule, 'verb') <= MEANINGS_WITHOUT_OBJECT
  );
}

/**
 * Whether the verb's form is certain. "Executed" can become "ran" or "run", and "the executing job" or "logging" may
 * have no verb at all.
 */
function isFormSettled(sentence: Sentence, rule: Rule, { inflection }: Use): boolean {
  const previous = sentence.at(beforeAdverbs(sentence));
  const hasAuxiliary = classes.FORMS_OF_BE.has(previous.word) || classes.FORMS_OF_HAVE.has(previous.word);
  if (inflection === 'ing') return opensObject(sentence.at(1)) || sentence.at(1).kind === 'thing';
  if (inflection === 'participle') return hasAuxiliary;
  const readings = inflectionsOf(rule, sentence.written).filter((one) => one !== 'plural');
  if (new Set(readings.map((one) => inflect(rule.name, one)[0])).size <= 1)
    return (
      inflection !== 'past' || (isSubject(previous) && !phrase.describesNext(sentence)) || opensObject(sentence.at(1))
    );
  if (inflection === 'past') return classes.PLURAL_SUBJECTS.has(previous.word);
  return !classes.PLURAL_SUBJECTS.has(previous.word) && isPlainlyVerb(sentence, false);
}

function isSubject(token: Token): boolean {
  return phrase.isNoun(token) || classes.PLURAL_SUBJECTS.has(token.word) || classes.SINGULAR_SUBJECTS.has(token.word);
}

function hasComplement(sentence: Sentence): boolean {
  const isComplement = ({ word }: Token): boolean => COMPLEMENT_OPENERS.has(word) || word.endsWith('ing');
  return classes.OBJECT_PRONOUNS.has(sentence.at(1).word) || sentence.has(1, isComplement);
}
