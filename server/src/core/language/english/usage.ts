import type { Place, UsageRules } from '../language';
import { readsAsCode, standsAmongWords } from './code-names';
import { compoundAround } from './compounds';
import { isFunctionWord, singularOf } from './grammar';
import { idiomsOf, standsIn } from './idioms';
import { hasOtherSenses, mayBeOtherWord } from './other-senses';
import { Sentence } from './sentence';
import { isPlainlyVerb } from './verb-signs';
import { DETERMINERS } from './words/classes';
import { SENTENCE_WORDS, VERBS_OF_A_PERSON } from './words/usage';

export const ENGLISH_USAGE: UsageRules = {
  isVerbOrIdiom,
  mayBeOtherWord,
  hasOtherSenses,
  compoundAround,
  followsDeterminer: (place) => DETERMINERS.has(new Sentence(place).at(-1).word),
  opensSentence: (place) => new Sentence(place).opensAfter(-1),
  readsAsCode,
  standsAmongWords,
  actsAsPerson: (place) => actsAsPerson(new Sentence(place)),
  isContracted: (after) => /^['’]t\b/.test(after),
  isContractedEnding: (text) => /^[a-z]['’](?:re|ve|ll|[dmst])\b/i.test(text),
  hasOptionalPlural: (after) => after.startsWith('(s)'),
  endsCommand: (word) => isFunctionWord(word) || SENTENCE_WORDS.has(word),
};

export function actsAsPerson(sentence: Sentence): boolean {
  return VERBS_OF_A_PERSON.has(sentence.at(1).word) || (sentence.at(1).word === 'and' && sentence.at(2).text === 'I');
}

function isVerbOrIdiom(place: Place, endsInS: boolean): boolean {
  const sentence = new Sentence(place);
  const word = sentence.written.toLowerCase();
  // A plural is in an idiom only as its first word: "orders of magnitude" is one, but "the orders in place" is not.
  const ofSingular = endsInS ? idiomsOf(singularOf(word)).filter(({ before }) => before.length === 0) : [];
  return (
    [...idiomsOf(word), ...ofSingular].some((idiom) => standsIn(sentence, idiom)) || isPlainlyVerb(sentence, endsInS)
  );
}
