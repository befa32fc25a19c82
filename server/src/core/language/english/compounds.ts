/** Finds the nouns that form a compound with a word: "stack trace", "resource exhaustion". */
import type { Neighbours, Place } from '../language';
import { singularOf } from './grammar';
import { Sentence, type Token } from './sentence';
import { isAdjective, isDeterminer, isFiniteVerb, isNoun, isPlural } from './noun-phrase';
import { isAdverb, opensObject } from './verb-signs';
import { isAuxiliary, isClosedClass, shareOf } from './word-class';
import { MODALS, PREPOSITIONS, SINGULAR_DETERMINERS } from './words/classes';
import { BEFORE_SUBJECT_AND_PLAIN_VERB, NOUNS_THAT_ONLY_PICK, PRONOUNS_TOO, WORDS_OF_TIME } from './words/usage';

export function compoundAround(place: Place): Neighbours {
  const sentence = new Sentence(place);
  return {
    before: followsModifier(sentence) ? sentence.at(-1).text : undefined,
    after: modifiesNext(sentence) ? sentence.at(1).text : undefined,
  };
}

function followsModifier(sentence: Sentence): boolean {
  const previous = sentence.at(-1);
  // Code can modify a noun: "the `.tex` extension".
  if (previous.kind === 'thing') return true;
  if (!isOpenWord(previous) || NOUNS_THAT_ONLY_PICK.has(previous.word)) return false;
  if (isName(previous, sentence.opensAfter(-2))) return true;
  if (isAdjective(previous) || shareOf(previous, 'noun') <= shareOf(previous, 'adjective')) return false;
  const earlier = sentence.at(sentence.past(-2, isAdverb));
  // "The billing service" is a compound, but "by billing customers" is not.
  if (previous.word.endsWith('ing') && shareOf(previous, 'participle') > 0)
    return shareOf(previous, 'noun') > 0.5 || (shareOf(previous, 'noun') > 0.1 && isDeterminer(earlier));
  if (shareOf(previous, 'verb') === 0 || opensNounPhrase(earlier)) return true;
  // A word in -s is probably the verb here: "it logs events".
  if (isPlural(previous)) return false;
  if (earlier.kind !== 'word' || earlier.word === 'and' || earlier.word === 'or') {
    const next = sentence.at(1);
    // "List invoices by date" is a command, and "Stack traces help" is not.
    const mayBeCommand = isTermPlural(sentence) && next.kind === 'word' && !isFiniteVerb(next);
    return isAuxiliary(next.word) || shareOf(previous, 'verb') < (mayBeCommand ? 0.05 : 0.5);
  }
  if (earlier.word === 'to') return shareOf(previous, 'verb') < 0.1;
  // After another noun, the previous word may be the verb: "customers order goods".
  return isOpenWord(earlier) && !(isPlural(earlier) && shareOf(previous, 'verb') >= 0.5);
}

function modifiesNext(sentence: Sentence): boolean {
  const [next, later] = [sentence.at(1), sentence.at(2)];
  if (!isOpenWord(next)) return false;
  if (isName(next, false)) return true;
  const isMany = isTermPlural(sentence);
  if (next.word.endsWith('ing') && shareOf(next, 'participle') > 0)
    return !isMany && !takesObject(later) && (isBare(sentence) || !isOpenWord(later) || isFiniteVerb(later));
  if (shareOf(next, 'adjective', 'participle') > 0.5) {
    if (isMany) return false;
    // A likely adjective can still be part of a compound: "language specific libraries", "the environment variable".
    return shareOf(next, 'noun') > 0.2 || (isNoun(later) && (isBare(sentence) || shareOf(next, 'adjective') > 0.5));
  }
  if (shareOf(next, 'noun') === 0 || shareOf(next, 'adverb') > 0.3) return false;
  if (shareOf(next, 'verb') === 0) return true;
  // A verb agrees with its subject, as in "the span ends" and "spans end". "The span end" is a compound.
  if (isPlural(next) === isMany) return !isMany && !awaitsPlainVerb(sentence);
  // "Each" cannot go with a plural, so in "each span links" the last word is a verb.
  const { word: opener } = sentence.at(beforeAdjectives(sentence));
  if (!isMany && SINGULAR_DETERMINERS.has(opener) && opener !== 'that') return false;
  if (isAuxiliary(later.word) || later.word === 'of') return true;
  if (takesObject(later) || isMany || shareOf(next, 'noun') < 0.05) return false;
  // For the next word to be a verb, its singular subject would need an article, and no preposition before it.
  return isBare(sentence) || isObject(sentence) || shareOf(next, 'verb') < 0.3 || isFiniteVerb(later);
}

function isTermPlural({ written }: Sentence): boolean {
  return singularOf(written.toLowerCase()) !== written.toLowerCase();
}

function isOpenWord(token: Token): boolean {
  if (token.kind !== 'word' || isClosedClass(token.word) || WORDS_OF_TIME.has(token.word)) return false;
  return !isDeterminer(token) && !isAdverb(token);
}

function isName({ text }: Token, mayOpenSentence: boolean): boolean {
  return /\p{Lu}/u.test(mayOpenSentence ? text.slice(1) : text) && !/^I['’]/.test(text);
}

function opensNounPhrase(token: Token): boolean {
  if (isDeterminer(token)) return !PRONOUNS_TOO.has(token.word);
  return (PREPOSITIONS.has(token.word) && token.word !== 'to') || shareOf(token, 'adjective') > 0.5;
}

function takesObject(token: Token): boolean {
  return token.kind === 'thing' || opensObject(token);
}

function beforeAdjectives(sentence: Sentence): number {
  return sentence.past(-1, (token) => isOpenWord(token) && shareOf(token, 'adjective') > 0.4);
}

function isBare(sentence: Sentence): boolean {
  return !isDeterminer(sentence.at(beforeAdjectives(sentence)));
}

/** Whether the term's noun phrase follows a preposition or a verb. */
function isObject(sentence: Sentence): boolean {
  const governor = sentence.at(beforeAdjectives(sentence) - 1);
  return PREPOSITIONS.has(governor.word) || shareOf(governor, 'verb') > 0.5;
}

/** Whether the next word may be a verb without its -s: "does the span end?", "let the span end". */
function awaitsPlainVerb(sentence: Sentence): boolean {
  const { word } = sentence.at(beforeAdjectives(sentence) - 1);
  return shareOf(sentence.at(1), 'verb') > 0.2 && (BEFORE_SUBJECT_AND_PLAIN_VERB.has(word) || MODALS.has(word));
}
