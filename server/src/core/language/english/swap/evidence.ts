/** Whether a sentence shows that the name can take the term's place with nobody looking. In doubt it cannot. */
import { isAcronym } from '../../../text/fold';
import { entryOf, type OpenClass } from '../lexicon';
import type { Sentence, Token } from '../sentence';
import { actsAsPerson } from '../usage';
import { beforeAdverbs, isAdverb, isPlainlyVerb, opensObject } from '../verb-signs';
import { isAuxiliary, shareOf, sharesOf } from '../word-class';
import * as classes from '../words/classes';
import { COMPLEMENT_OPENERS, NAMED_THINGS, REFERRING_WORDS, VERBS_WITH_PATTERNS } from '../words/usage';
import { VERBS_BY_NUMBER } from '../words/verbs';
import { isBesideCapital } from './capitals';
import * as phrase from './noun-phrase';
import { phraseAround } from './phrases';
import type { PhraseClass, Profile } from './profile';
import { inflect, inflectionsOf, type Rule } from './rule';
import { isSpokenOf } from './spoken-of';
import type { Use } from './use';

type Evidence = (sentence: Sentence, rule: Rule, use: Use) => boolean;

/** A word with more meanings than this is too often used in another than the team's: "hit the limit". */
const MOST_MEANINGS = 10;
/** One with no more than this keeps its meaning in a compound. */
const FEW_MEANINGS = 2;

const EVIDENCE: Partial<Record<PhraseClass, Evidence>> = {
  noun: fitsAsNoun,
  verb: fitsAsVerb,
  adjective: (sentence, _, { inflection }) => inflection === 'plain' && !COMPLEMENT_OPENERS.has(sentence.at(1).word),
  adverb: (sentence, { term }) => !term.text.endsWith('.') || sentence.at(1).kind === 'mark',
  preposition: (sentence) =>
    sentence.at(1).kind !== 'edge' && !(phrase.isAdjective(sentence.at(-1)) && phrase.isDeterminer(sentence.at(-2))),
  infinitive: (sentence) =>
    shareOf(sentence.at(sentence.past(1, isAdverb)), 'verb') > 0 || isAuxiliary(sentence.at(1).word),
  conjunction: () => true,
  modal: () => true,
  aside: (sentence) => sentence.at(1).text === ',',
  possessive: (sentence, { term }) => isGeneric(term.text) && sentence.at(1).kind === 'word',
  object: (_, { term }) => isGeneric(term.text),
  subject: (sentence, { term }) =>
    isGeneric(term.text) &&
    classes.MODALS.has(sentence.at(sentence.past(1, isAdverb)).word) &&
    !sentence.has(1, isSingularVerb),
};

export function isSure(sentence: Sentence, rule: Rule, use: Use): boolean {
  return fits(sentence, rule, use) && !isSpokenOf(sentence, rule);
}

function fits(sentence: Sentence, rule: Rule, use: Use): boolean {
  // "Github Actions" is misspelt, but "Cisco IOS" is another thing.
  if (rule.change === 'case') return (rule.name.isProper && !isAcronym(sentence.written)) || !isBesideCapital(sentence);
  if (phraseAround(sentence, rule, use) && !isPlainlyOneThing(rule, 'noun')) return false;
  // `ConfigMap` is how code spells it.
  if (/\p{Ll}\p{Lu}/u.test(sentence.written) && !rule.term.isProper && !rule.name.isProper) return false;
  if (rule.change === 'spelling') return isSureRespelling(sentence, rule, use);
  const { text, start, end } = sentence.place;
  const isJoined = /[-/]/.test(`${text[start - 1]}${text[end]}`);
  if (isJoined && !(rule.name.isProper && rule.name.words.length === 1)) return false;
  // A compound that is listed with a hyphen, and written without, may be two words: "saw the man hours later".
  if (sentence.written.includes(' ') && !rule.term.text.includes(' ')) return false;
  const { wordClass, isShown } = use;
  // A word that was coined to replace another, as "denylist" was, replaces its verb too.
  const isCoined =
    !rule.name.isEveryday && rule.name.words.length === 1 && wordClass === 'verb' && rule.name.shares.verb;
  if (!isShown || !wordClass || (wordClass !== rule.mainClass && !isCoined)) return false;
  if (meaningsOf(rule, wordClass) > MOST_MEANINGS) return false;
  return EVIDENCE[wordClass]?.(sentence, rule, use) ?? false;
}

/** Only the choice between "set up" and "setup" depends on the part of speech. */
function isSureRespelling(sentence: Sentence, rule: Rule, { wordClass, isShown }: Use): boolean {
  const { term, name, mainClass } = rule;
  if (name.isProper) return true;
  if (namesNextWord(sentence, rule) && !/[ -]/.test(sentence.written)) return false;
  if (term.particle ?? name.particle) return isShown && wordClass === (name.text.includes(' ') ? 'verb' : 'noun');
  // "An open-source tool" and "we open-sourced it" have their hyphen from the grammar.
  const losesHyphen = sentence.written.includes('-') && name.text.includes(' ');
  if (losesHyphen && (wordClass === 'verb' || phrase.describesNext(sentence))) return false;
  if (!sentence.written.includes(' ') || term.words.length === 1) return true;
  // Two words may be a noun and its verb: "the file names a folder".
  if (!mainClass) return phrase.describesNext(sentence);
  return isShown && wordClass === mainClass && !opensObject(sentence.at(1));
}

function fitsAsNoun(sentence: Sentence, rule: Rule, use: Use): boolean {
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
  if ((isInCompound || isBare) && !isPlainlyOneThing(rule, 'noun')) return false;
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

function fitsAsVerb(sentence: Sentence, rule: Rule, use: Use): boolean {
  const { term, name } = rule;
  const next = sentence.at(1);
  if (!isFormSettled(sentence, rule, use) || (name.words.length > 1 && !name.startsWithVerb)) return false;
  if ([term, name].some(({ words }) => VERBS_WITH_PATTERNS.has(words[0]!)) && hasComplement(sentence)) return false;
  // "Enable us" is not "turn on us".
  if (name.particle && !term.particle && classes.OBJECT_PRONOUNS.has(next.word)) return false;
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
    hasObject || use.inflection === 'participle' || !term.shares.noun || meaningsOf(rule, 'verb') <= 2 * FEW_MEANINGS
  );
}

/** "Executed" can be "ran" or "run", and "the executing job" or "logging" may be no verb at all. */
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

/** "The kill command" is called `kill`, whatever the team calls the act. */
function namesNextWord(sentence: Sentence, { term }: Rule): boolean {
  const isToken = !term.isProper && !sentence.written.includes(' ');
  return (
    isToken &&
    [sentence.at(1).word, sentence.at(1).word.replace(/e?s$/, ''), sentence.at(1).word.slice(0, -1)].some((word) =>
      NAMED_THINGS.has(word),
    )
  );
}

/** Jargon, a phrase, an abbreviation or a word with hardly another meaning. */
function isPlainlyOneThing(rule: Rule, wordClass: OpenClass): boolean {
  const { term, name } = rule;
  const isClipped = name.words[0]!.startsWith(term.words[0]!);
  return !term.isEveryday || isClipped || (rule.mainClass === wordClass && meaningsOf(rule, wordClass) <= FEW_MEANINGS);
}

function meaningsOf({ term }: Rule, wordClass: PhraseClass): number {
  const meanings: Partial<Record<PhraseClass, number>> = (term.isEveryday && entryOf(term.words[0]!)?.meanings) || {};
  return meanings[wordClass] ?? 0;
}

/** "He or she" is nobody in particular, but "he" may be. */
function isGeneric(pronoun: string): boolean {
  return /[ /]/.test(pronoun);
}

function isSingularVerb(token: Token): boolean {
  return (
    VERBS_BY_NUMBER.some(([singular]) => singular === token.word) ||
    (phrase.isPlural(token) && shareOf(token, 'verb') > 0.6)
  );
}
