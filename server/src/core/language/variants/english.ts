import { halvesOf, isDictionaryWord } from '../english/dictionary';
import { singularOf } from '../english/grammar';
import { commonSpellingOf } from '../english/regional-spelling';
import { Sentence } from '../english/sentence';
import { isAdjective, isDeterminer } from '../english/noun-phrase';
import { isPlainlyVerb, opensObject } from '../english/verb-signs';
import { verbsBehind } from '../english/verbs';
import { isClosedClass, shareOf, sharesOf, withoutS } from '../english/word-class';
import { PARTICLES, PREPOSITIONS } from '../english/words/classes';
import { COMPOUND_OPENERS, KEPT_APART, OPEN_PHRASES } from '../english/words/variants';
import type { Place } from '../language';
import type { VariantRules } from './rules';

/** What stands before a spelling that is only being talked about: "colour (or color)". */
const NAMING_PHRASES = 'aka|(?:also|sometimes) (?:called|known as)|spelt|spelled|the word';
const SPEAKS_OF_WORD = new RegExp(String.raw`(?:\(or|\b(?:${NAMING_PHRASES}))\s+$`);

export const ENGLISH_VARIANTS: VariantRules = {
  keyOf: (letters) =>
    commonSpellingOf(letters)
      .replace(/s$/, '')
      .replace(/(?:ing|ed|e)$/, '')
      .replace(/y$/, 'i')
      .replace(/s+$|(.)\1$/, '$1'),
  commonSpellingOf,
  basesOf,
  isOrdinary,
  isSpokenOf: ({ text, start }) => SPEAKS_OF_WORD.test(text.substring(start - 20, start)),
  judgesLowerCase: true,
  closesUp(parts) {
    const last = parts.at(-1)!;
    return ![last, ...basesOf(last, '')].some((base) => KEPT_APART.has([...parts.slice(0, -1), base].join('-')));
  },
  openCompounds: {
    mayOpen: mayBePart,
    mayEnd: (word) => mayBePart(word) && !PARTICLES.has(word),
    standsAt,
    isFreePhrase,
    standsAsNoun,
  },
};

function isOrdinary(word: string): boolean {
  const root = word.replace(/(?:[eo]rs?|ability|able|ity|ation)$/, '');
  return (
    [word, singularOf(word), ...(root === word ? [] : [root, `${root}e`])].some(isDictionaryWord) ||
    halvesOf(word) !== undefined
  );
}

function basesOf(word: string, before: string): string[] {
  // "Code-based" is no form of "code-base", as "hard-coded" is one of "hard-code".
  const followsNoun =
    word.endsWith('ed') &&
    before.length > 2 &&
    isDictionaryWord(before) &&
    !COMPOUND_OPENERS.has(before) &&
    sharesOf(before).noun > 0.5;
  const bases = [
    singularOf(word),
    word.replace(/s$/, ''),
    ...(followsNoun ? [] : verbsBehind(word).filter(endsInVerb)),
  ];
  return bases.filter((base) => base !== word);
}

/** Whether the word ends in a verb, as "prerender" and "tokenise" do. So "bytestring" is not a form of "bytestr". */
function endsInVerb(word: string): boolean {
  const isVerbFrom = (_letter: string, cut: number): boolean =>
    cut <= word.length - 3 && sharesOf(word.slice(cut)).verb > 0;
  return /[iy][sz]e$/.test(word) || word.split('').some(isVerbFrom);
}

function mayBePart(word: string): boolean {
  return word.length > 1 && !isClosedClass(word);
}

function standsAt(place: Place, first: string, last: string): boolean {
  if (OPEN_PHRASES.has(`${first}_${singularOf(last)}`)) return false;
  if (COMPOUND_OPENERS.has(first) && !isDictionaryWord(first)) return true;
  const sentence = new Sentence(place);
  const [opener, head] = [sharesOf(first), sharesOf(last)];
  const mayOpen = COMPOUND_OPENERS.has(first) || opener.noun + opener.adjective > 0;
  if (!mayOpen || head.noun === 0 || isPlainlyVerb(sentence, false) || opensObject(sentence.at(1))) return false;
  // A first word that may be a verb or an adverb needs a sign of a noun phrase: "check boxes first", "come back home".
  const previous = sentence.at(-1);
  if (opener.verb > 0.5 || first === 'back') return isDeterminer(previous) || isAdjective(previous);
  // In "the server runs well" the last word is the verb.
  return !(withoutS(last) && head.verb > 0.5 && sentence.at(1).kind !== 'edge');
}

function isFreePhrase(words: string): boolean {
  const [first = ''] = words.split(' ');
  const isAdjectiveFirst = !COMPOUND_OPENERS.has(first) && sharesOf(first).adjective > sharesOf(first).noun;
  return isAdjectiveFirst && !isDictionaryWord(words.replace(' ', ''));
}

function standsAsNoun(place: Place): boolean {
  const sentence = new Sentence(place);
  const [previous, next] = [sentence.at(-1), sentence.at(1)];
  const endsPhrase =
    next.kind === 'edge' || (next.kind === 'word' && isClosedClass(next.word) && !/^(?:and|or)$/.test(next.word));
  if (!endsPhrase) return false;
  const last = sentence.written.toLowerCase().split(/[ -]/).at(-1)!;
  const isNounPhrase =
    isDeterminer(previous) ||
    (singularOf(last) !== last && (PREPOSITIONS.has(previous.word) || shareOf(previous, 'adjective') > 0.4));
  return isNounPhrase && sharesOf(last).noun > 0;
}
