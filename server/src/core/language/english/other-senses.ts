/** Signs, none of them certain, that a glossary's noun has another meaning at some place. */
import { byWord } from '../../text/by-word';
import type { Place, Rarity } from '../language';
import { wordRarity } from './dictionary';
import { singularOf } from './grammar';
import { fixedPhrasesOf, parsePhrase, standsIn, type Phrase } from './idioms';
import { entryOf, listedPhrasesOf } from './lexicon';
import { Sentence } from './sentence';
import { isAdjective, isDeterminer } from './noun-phrase';
import { beforeAdverbs, opensObject } from './verb-signs';
import { isAuxiliary, isClosedClass, shareOf, sharesOf } from './word-class';
import { PLAIN_PARTICLES, PLURAL_DETERMINERS, PREPOSITIONS } from './words/classes';
import { PRONOUNS_TOO } from './words/usage';

/** A word with more than this share of its uses as a verb counts as a noun only if its neighbours show it to be one. */
const MOSTLY = 0.85;
const FAMILIAR: Rarity = 35;

export function mayBeOtherWord(place: Place): boolean {
  const sentence = new Sentence(place);
  return isInSetPhrase(sentence) || mayBeVerb(sentence);
}

export function hasOtherSenses(word: string): boolean {
  const asNoun = entryOf(singularOf(word))?.meanings.noun ?? 0;
  // A familiar word that is not a noun, such as "released" or "pending", can describe all sorts of things.
  return asNoun > 1 || (asNoun === 0 && (wordRarity(word) ?? Infinity) <= FAMILIAR);
}

/** Whether the word is part of a phrase such as "denial of service", "on request" or "natural language". */
function isInSetPhrase(sentence: Sentence): boolean {
  return setPhrasesOf(sentence.written.toLowerCase()).some((phrase) => standsIn(sentence, phrase));
}

const setPhrasesOf: (written: string) => Phrase[] = byWord((written) => {
  const word = singularOf(written);
  const listed = [...new Set([word, written])]
    .flatMap(listedPhrasesOf)
    .map(parsePhrase)
    // A verb phrase that starts with the word is dropped, since "the trace back to" is not the verb "trace back". So is
    // a phrase that only adds an article, such as "the order".
    .filter(({ isVerb, before, after }) => (isVerb ? before.length > 0 : !isArticleAlone([...before, ...after])));
  return [...fixedPhrasesOf(word), ...listed];
});

function isArticleAlone(words: string[]): boolean {
  return words.length === 1 && isClosedClass(words[0]!) && !PREPOSITIONS.has(words[0]!);
}

function mayBeVerb(sentence: Sentence): boolean {
  const word = sentence.written.toLowerCase();
  const { verb, participle } = sharesOf(word);
  if (verb + participle === 0) return false;
  const [previous, next] = [sentence.at(beforeAdverbs(sentence)), sentence.at(1)];
  const isDetermined = isDeterminer(previous) && !PRONOUNS_TOO.has(previous.word);
  if (isDetermined || isAuxiliary(next.word)) return false;
  const hasObject = opensObject(next) || PLURAL_DETERMINERS.has(next.word) || next.kind === 'thing';
  // A participle with an object is a verb: "by sampling the traces".
  if (participle > 0) return hasObject || shareOf(next, 'noun') > 0.5;
  const isPlain = singularOf(word) === word;
  if (previous.word === 'to' && isPlain)
    return hasObject || verb > 0.5 || PLAIN_PARTICLES.has(next.word) || shareOf(next, 'adjective') > 0.4;
  if (hasObject && verb > MOSTLY) return true;
  if (PREPOSITIONS.has(previous.word) || isAdjective(previous)) return false;
  // After a verb the word is its object, whatever follows: "send invoices every day".
  if (shareOf(previous, 'verb', 'participle') > 0.5) return false;
  return hasObject || (isPlain && verb > MOSTLY);
}
