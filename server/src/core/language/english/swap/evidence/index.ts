/** Decides whether a sentence proves that the name can replace the term with nobody watching. In doubt, it cannot. */
import { hasCapital, isAcronym } from '../../../../text/fold';
import type { Sentence, Token } from '../../sentence';
import { isAdverb, opensObject } from '../../verb-signs';
import { isAuxiliary, shareOf } from '../../word-class';
import * as classes from '../../words/classes';
import { COMPLEMENT_OPENERS, VERBS_OF_ORDERING } from '../../words/usage';
import { VERBS_BY_NUMBER } from '../../words/verbs';
import { isBesideCapital } from '../capitals';
import * as phrase from '../../noun-phrase';
import { phraseAround } from '../phrases';
import type { PhraseClass } from '../profile';
import type { Rule } from '../rule';
import type { Use } from '../use';
import { holdsTogether } from './compound';
import { isPlainlyOneThing, meaningsOf, MOST_MEANINGS, namesNextWord } from './meanings';
import { fitsAsNoun } from './noun';
import { isSpokenOf } from './spoken-of';
import { fitsAsVerb } from './verb';

type Evidence = (sentence: Sentence, rule: Rule, use: Use) => boolean;

const EVIDENCE: Partial<Record<PhraseClass, Evidence>> = {
  noun: fitsAsNoun,
  verb: fitsAsVerb,
  adjective: (sentence, _, { inflection }) => inflection === 'plain' && !COMPLEMENT_OPENERS.has(sentence.at(1).word),
  // In "the frequently asked questions" it is part of a name.
  adverb: (sentence, { term }) =>
    !phrase.isDeterminer(sentence.at(-1)) &&
    !(phrase.isAdjective(sentence.at(1)) && phrase.isNoun(sentence.at(2))) &&
    (!term.text.endsWith('.') || sentence.at(1).kind === 'mark'),
  preposition: (sentence) =>
    sentence.at(1).kind !== 'edge' && !(phrase.isAdjective(sentence.at(-1)) && phrase.isDeterminer(sentence.at(-2))),
  infinitive: (sentence) =>
    (shareOf(sentence.at(sentence.past(1, isAdverb)), 'verb') > 0 || isAuxiliary(sentence.at(1).word)) &&
    ![-1, -2, -3].some((distance) => VERBS_OF_ORDERING.has(sentence.at(distance).word)),
  // In "the event that follows" no clause opens.
  conjunction: (sentence) => !phrase.isFiniteVerb(sentence.at(1)),
  modal: (sentence) => sentence.at(-1).kind === 'word',
  aside: (sentence) => sentence.at(1).text === ',',
  possessive: (sentence, { term }) => isGeneric(term.text) && sentence.at(1).kind === 'word',
  object: (_, { term }) => isGeneric(term.text),
  subject: (sentence, { term }) =>
    isGeneric(term.text) &&
    classes.MODALS.has(sentence.at(sentence.past(1, isAdverb)).word) &&
    !sentence.has(1, isSingularVerb),
};

/** Whether any sentence could make this rule's fix sure. */
export function isEverSure(rule: Rule): boolean {
  const { change, mainClass } = rule;
  if (change !== 'word' || isCoinedVerb(rule)) return true;
  return mainClass !== undefined && meaningsOf(rule, mainClass) <= MOST_MEANINGS;
}

export function isSure(sentence: Sentence, rule: Rule, use: Use): boolean {
  return fits(sentence, rule, use) && !isSpokenOf(sentence, rule);
}

function fits(sentence: Sentence, rule: Rule, use: Use): boolean {
  if (rule.change === 'case') return isSureRecasing(sentence, rule);
  if (phraseAround(sentence, rule, use) && (rule.term.words.length > 1 || !isPlainlyOneThing(rule))) return false;
  if (!holdsTogether(sentence, rule, use)) return false;
  // `ConfigMap` is how code spells it.
  if (/\p{Ll}\p{Lu}/u.test(sentence.written) && !rule.term.isProper && !rule.name.isProper) return false;
  if (rule.change === 'spelling') return isSureRespelling(sentence, rule, use);
  const { text, start, end } = sentence.place;
  if (text[end] === '(') return false;
  const isJoined = /[-/]/.test(`${text[start - 1]}${text[end]}`);
  if (isJoined && !(rule.name.isProper && rule.name.words.length === 1)) return false;
  // A compound that is listed with a hyphen, and written without, may be two words: "saw the man hours later".
  if (sentence.written.includes(' ') && !rule.term.text.includes(' ')) return false;
  const { wordClass, isShown } = use;
  if (!isShown || !wordClass) return false;
  if (wordClass !== rule.mainClass && !(wordClass === 'verb' && isCoinedVerb(rule))) return false;
  if (meaningsOf(rule, wordClass) > MOST_MEANINGS) return false;
  return EVIDENCE[wordClass]?.(sentence, rule, use) ?? false;
}

/** Whether the name was coined to replace the term, as "denylist" was. It then replaces the verb too. */
function isCoinedVerb({ name }: Rule): boolean {
  return !name.isEveryday && name.words.length === 1 && Boolean(name.shares.verb);
}

function isSureRecasing(sentence: Sentence, { term, name }: Rule): boolean {
  // "Some slack" may be no product. In "install python", a thing without an article can only be a name.
  if (term.isEveryday && !hasCapital(term.text)) {
    const before = sentence.at(-1);
    return term.number === 'one' && !phrase.isDeterminer(before) && shareOf(before, 'noun', 'adjective') < 0.5;
  }
  // "Github Actions" is misspelt, but "Cisco IOS" is another thing.
  return (name.isProper && !isAcronym(sentence.written)) || !isBesideCapital(sentence);
}

/** Whether a change of spelling is sure. That can depend on the part of speech, as with "set up" and "setup". */
function isSureRespelling(sentence: Sentence, rule: Rule, { wordClass, inflection, isShown }: Use): boolean {
  const { term, name, mainClass } = rule;
  if (name.isProper) return true;
  if (wordClass === 'verb' && inflection === 's' && !isShown) return false;
  if (namesNextWord(sentence, rule) && !/[ -]/.test(sentence.written)) return false;
  if (term.particle ?? name.particle) return isShown && wordClass === (name.text.includes(' ') ? 'verb' : 'noun');
  // "An open-source tool" and "we open-sourced it" are joined by their grammar, and so is "an everyday task".
  const isSplit = (sentence.written.includes('-') || term.isEveryday) && name.text.includes(' ');
  if (isSplit && (wordClass === 'verb' || phrase.describesNext(sentence))) return false;
  if (!sentence.written.includes(' ') || term.words.length === 1) return true;
  // Two words may be a noun and its verb: "the file names a folder".
  if (!mainClass) return phrase.describesNext(sentence);
  return isShown && wordClass === mainClass && !opensObject(sentence.at(1));
}

/** Whether a pronoun is generic. "He or she" is nobody in particular, but "he" may be somebody. */
function isGeneric(pronoun: string): boolean {
  return /[ /(]/.test(pronoun);
}

function isSingularVerb(token: Token): boolean {
  return (
    VERBS_BY_NUMBER.some(([singular]) => singular === token.word) ||
    (phrase.isPlural(token) && shareOf(token, 'verb') > 0.6)
  );
}
