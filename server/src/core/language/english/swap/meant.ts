/** Decides whether the words that match a term are a use of it. In doubt they are, since a warning changes nothing. */
import { pluralsOf } from '../grammar';
import { isDictionaryWord } from '../dictionary';
import type { Sentence, Token } from '../sentence';
import { beforeAdverbs, isAdverb, isPlainlyVerb, opensObject } from '../verb-signs';
import { isAuxiliary, isClosedClass, shareOf, sharesOf } from '../word-class';
import { FORMS_OF_BE, NEUTRAL_DETERMINERS, OBJECT_PRONOUNS, PLAIN_PARTICLES, PREPOSITIONS } from '../words/classes';
import { isInLongerName, isInTitleCase } from './capitals';
import { describesNext, isDeterminer, isFiniteVerb } from '../noun-phrase';
import { phraseAround } from './phrases';
import type { Profile } from './profile';
import type { Rule } from './rule';
import type { Use } from './use';

export function isMeant(sentence: Sentence, rule: Rule, use: Use): boolean {
  const isCommand = use.wordClass === 'verb' && use.isShown && sentence.opensAfter(-1);
  if (!isCommand && isInLongerName(sentence, rule)) return false;
  if (rule.term.isProper) return true;
  if (rule.change === 'case')
    return !(rule.term.isEveryday && use.isShown && use.wordClass === 'verb' && rule.term.shares.verb);
  if (sentence.written.includes(' ') && areSeparateWords(sentence, rule, use)) return false;
  if (isCompoundAdjective(sentence, rule, use) || isOtherPartOfSpeech(sentence, rule, use)) return false;
  // "Colour" is as wrong in an idiom as anywhere.
  const isRespeltWord = rule.change === 'spelling' && rule.term.words.length === 1;
  return isRespeltWord || phraseAround(sentence, rule, use) !== 'idiom';
}

/** A noun and a participle make an adjective of their own: "code-based" is no form of the noun "code base". */
function isCompoundAdjective(sentence: Sentence, { term, mainClass }: Rule, { inflection }: Use): boolean {
  if (mainClass !== 'noun' || term.startsWithVerb || (inflection !== 'past' && inflection !== 'participle'))
    return false;
  const isJoinedHere = term.text.includes(' ') && !/\s/.test(sentence.written);
  return isJoinedHere && canBeSubject(term.words[0]!) && !opensObject(sentence.at(1));
}

/** Whether the words are side by side without being the compound. */
function areSeparateWords(sentence: Sentence, { term, name, mainClass }: Rule, use: Use): boolean {
  const isShownAs = (...classes: Use['wordClass'][]): boolean => use.isShown && classes.includes(use.wordClass);
  const isListedWithSpaces = term.text.includes(' ');
  // "Set up the server" is no "set-up", and "wait in line" is no "in-line".
  if (!isListedWithSpaces && term.words.some(isClosedClass) && mainClass !== 'verb')
    return (
      !isShownAs('noun', 'adjective') || (!term.particle && !describesNext(sentence)) || opensObject(sentence.at(1))
    );
  if (term.startsWithVerb) return endsInPreposition(sentence, use) || (isShownAs('noun') && !name.particle);
  // "An in-depth look", but "look in depth".
  if (term.shares.adverb === 1 && name.shares.adjective === 1) return !describesNext(sentence);
  if (mainClass === 'infinitive') return !isBeforeVerb(sentence);
  if (mainClass === 'preposition') return !isClosedClass(term.words[0]!) && isDeterminer(sentence.at(-1));
  const [first = ''] = term.words;
  if (use.inflection !== 'plain' && use.inflection !== 'plural' && use.inflection !== 's') return canBeSubject(first);
  if ((use.wordClass === 'noun' || use.inflection === 's') && endsInVerb(sentence, term)) return true;
  return sharesOf(first).verb >= 0.2 && isVerbAndItsObject(sentence, term, use);
}

/**
 * Whether the last word is a preposition with its own object, and not part of a phrasal verb: "each click on an ad",
 * "it is logged in a file".
 */
function endsInPreposition(sentence: Sentence, { wordClass, isShown, inflection }: Use): boolean {
  const last = sentence.written.split(' ').at(-1)!.toLowerCase();
  if (!opensObject(sentence.at(1)) || !PREPOSITIONS.has(last)) return false;
  const isPassive = inflection === 'participle' && FORMS_OF_BE.has(sentence.at(beforeAdverbs(sentence)).word);
  return PLAIN_PARTICLES.has(last) ? isShown && wordClass === 'noun' : isPassive || !isShown || wordClass === 'noun';
}

function isBeforeVerb(sentence: Sentence): boolean {
  const next = sentence.at(sentence.past(1, isAdverb));
  return !isDeterminer(next) && !OBJECT_PRONOUNS.has(next.word) && next.kind !== 'edge';
}

/**
 * Whether the last word is a verb, as an object after it shows: "the file names a folder". "Every day" and "this week"
 * can follow anything, and so show nothing.
 */
function endsInVerb(sentence: Sentence, term: Profile): boolean {
  const { word } = sentence.at(1);
  const isObject = NEUTRAL_DETERMINERS.has(word) || word === 'a' || word === 'an';
  // In "the file name the user gave", a clause follows.
  const isClause = isFiniteVerb(sentence.at(3));
  return isObject && word !== 'whose' && !isClause && sharesOf(term.words.at(-1)!).verb >= 0.1;
}

/**
 * Whether a word can be the subject of the word after it. "A file named x" is no form of "file name", but "sanity
 * checked" is one of "sanity check".
 */
function canBeSubject(word: string): boolean {
  return sharesOf(word).adjective < 0.4 && pluralsOf(word).some(isDictionaryWord);
}

/**
 * Whether the words are a verb and its object: "it can merge request headers", or "Check box sizes first.", which has
 * no other verb.
 */
function isVerbAndItsObject(sentence: Sentence, term: Profile, { inflection }: Use): boolean {
  if (opensObject(sentence.at(1)) && term.shares.verb) return false;
  if (isPlainlyVerb(sentence, false)) return true;
  const opensClause = sentence.at(-1).kind === 'edge' || sentence.at(-1).text === ',';
  const isSentence = sentence.place.text.trimEnd().endsWith('.');
  if (!opensClause || !isSentence || inflection !== 'plain' || !describesNext(sentence)) return false;
  return !sentence.has(1, isFiniteVerb) && !sentence.has(-1, isFiniteVerb);
}

/**
 * Whether the term is used as a part of speech that the rule is not about. A rule that writes "software" for "program"
 * is not about "we program in C".
 */
function isOtherPartOfSpeech(sentence: Sentence, rule: Rule, use: Use): boolean {
  const { term, name, mainClass, change } = rule;
  if (term.isEveryday && isClosedClass(term.words[0]!)) return isOtherFunctionWord(sentence, rule);
  if (!use.isShown || !use.wordClass) return false;
  // "Log in" is the verb of "login", so the noun is already right.
  if (change === 'spelling') return use.wordClass === 'noun' && name.particle !== undefined && name.text.includes(' ');
  // A few uses as a noun are listed for most adjectives: "the main".
  const isNameToo =
    (name.shares[use.wordClass] ?? 0) > (mainClass === 'adjective' && use.wordClass === 'noun' ? 0.2 : 0);
  return term.isEveryday && mainClass !== undefined && Boolean(term.shares[use.wordClass]) && !isNameToo;
}

/**
 * The same for a function word. "In May" has no modal, and "since Monday" has no conjunction, as no clause follows it.
 */
function isOtherFunctionWord(sentence: Sentence, { mainClass, term }: Rule): boolean {
  if (/^\p{Lu}\p{Ll}/u.test(sentence.written) && !sentence.opensAfter(-1) && !isInTitleCase(sentence)) return true;
  if (/^(?:an?|the)$/.test(sentence.at(-1).word) && mainClass === 'preposition' && term.shares.preposition === 1)
    return true;
  const mayBeVerb = (token: Token): boolean => isAuxiliary(token.word) || shareOf(token, 'verb', 'participle') > 0.5;
  const end = sentence.past(1, (token) => token.text !== ',' && !mayBeVerb(token));
  return mainClass === 'conjunction' && term.shares.conjunction !== 1 && !mayBeVerb(sentence.at(end));
}
