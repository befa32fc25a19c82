import type { Span } from '../../../text/span';
import type { Replacement } from '../../language';
import { singularOf } from '../grammar';
import { Sentence } from '../sentence';
import { isClosedClass } from '../word-class';
import { PLURAL_DETERMINERS } from '../words/classes';
import { articleBefore, inNumber, possessiveAfter } from './agreement';
import { inCaseOf } from './capitals';
import { isSure } from './evidence/index';
import { beforeModifiers, describesNext, isPlural } from '../noun-phrase';
import type { NounNumber } from './profile';
import { inflect, INNER_OBJECTS, withObject, type Rule } from './rule';
import type { Use } from './use';

export function replacementIn(atTerm: Sentence, rule: Rule, ofTerm: Use): Replacement | undefined {
  const { start, end, isExact } = withInnerObject(atTerm, rule, ofTerm) ?? withNameAround(atTerm, rule);
  const isWider = start !== atTerm.place.start || end !== atTerm.place.end;
  const sentence = isWider ? new Sentence({ ...atTerm.place, start, end }) : atTerm;
  const endsInPlural = end > atTerm.place.end && ofTerm.wordClass === 'noun' && isPlural(atTerm.at(1));
  const use: Use = endsInPlural ? { ...ofTerm, inflection: 'plural' } : ofTerm;
  const counter = counterFor(sentence, rule, use);
  const { text, sure: isCaseSure } = inCaseOf(sentence, counter + nameAs(sentence, rule, use), rule);
  if (text === sentence.written) return undefined;

  const [was, own] = numbersOf(rule, use);
  const number = counter ? was : own;
  const article = articleBefore(sentence, text, number);
  const isSubjectChanged =
    (was === 'many') !== (number === 'many') && (use.wordClass === 'subject' || !describesNext(sentence));
  const agreements = [
    ...article.edits,
    ...possessiveAfter(sentence, text, number === 'many'),
    ...(isSubjectChanged ? inNumber(sentence, number === 'many', use.wordClass === 'subject') : []),
  ];
  const words = { start, end, text: text + lostFullStop(sentence, text, rule) };
  // Lower case does not change how it is said: "a URL" and "a url".
  const isOnlyLowered = rule.change === 'case' && text === sentence.written.toLowerCase();
  return {
    words,
    agreements: isOnlyLowered ? [] : agreements,
    sure: isExact && isCaseSure && article.sure && isSure(sentence, rule, use),
  };
}

/** The name in the form that the term had. */
export function nameAs({ written }: Sentence, rule: Rule, use: Use): string {
  const name = inflectedName(rule, use);
  const object = use.wordClass === 'verb' && written.split(' ').find((word) => INNER_OBJECTS.includes(word));
  return object ? withObject(name, object) : name;
}

function inflectedName({ name, term, change }: Rule, { wordClass, inflection }: Use): string {
  // The verb of "setup" is "set up".
  if (wordClass === 'verb' && change === 'spelling' && term.startsWithVerb && !name.text.includes(' '))
    return inflect({ ...term, text: term.words.join(' ') }, inflection)[0] ?? name.text;
  if (inflection === 'plural' && (change === 'word' ? name.number !== 'one' : name.number === 'many')) return name.text;
  const [form] = inflect(name, inflection);
  if (form) return form;
  return inflection === 'er' ? `more ${name.text}` : inflection === 'est' ? `most ${name.text}` : name.text;
}

/** The words that an uncountable name needs after a word that counts: "each piece of equipment". */
function counterFor(sentence: Sentence, { term, name, change }: Rule, { wordClass, inflection }: Use): string {
  if (change !== 'word' || wordClass !== 'noun' || name.number !== 'uncounted' || term.number !== 'one') return '';
  const { kind, word } = sentence.at(beforeModifiers(sentence));
  if (inflection === 'plural') return kind === 'number' || PLURAL_DETERMINERS.has(word) ? 'pieces of ' : '';
  return /^(?:each|every|one|another)$/.test(word) && !describesNext(sentence) ? 'piece of ' : '';
}

/** The grammatical number before and after the replacement. Anything but a noun or a subject counts as singular. */
function numbersOf({ term, name, change }: Rule, { wordClass, inflection }: Use): [NounNumber, NounNumber] {
  // Another spelling is the same word, though "kubernetes" looks like a plural.
  if (change !== 'word') return inflection === 'plural' || term.number === 'many' ? ['many', 'many'] : ['one', 'one'];
  if (wordClass === 'subject')
    return [term, name].map(({ words }) => (words[0] === 'they' ? 'many' : 'one')) as [NounNumber, NounNumber];
  if (wordClass !== 'noun') return ['one', 'one'];
  if (inflection !== 'plural') return [term.number, name.number];
  return ['many', name.number === 'uncounted' ? 'uncounted' : 'many'];
}

/**
 * Widens the place over neighbouring words of the name: in "shopping basket", Shopping Cart replaces both. It is not
 * `isExact` if the neighbour only resembles a part of the name, or is all of it: "claims assessor" for claim adjuster,
 * "issue ticket" for issue.
 */
function withNameAround(sentence: Sentence, { name, change }: Rule): Span & { isExact: boolean } {
  const span = { start: sentence.place.start, end: sentence.place.end, isExact: true };
  if (change !== 'word') return span;
  for (const side of [-1, 1]) {
    const initial = sentence.at(side).word[0];
    if (!name.words.some((word) => word[0] === initial)) continue;
    const words = side < 0 ? name.words : name.words.toReversed();
    // Look for the longest start of the name before the place, or the longest end of it after the place.
    for (let count = words.length; count > 0; count--) {
      const tokens = words.slice(0, count).map((_, index) => sentence.at(side * (count - index)));
      const isAlike = (word: string, index: number): boolean =>
        singularOf(word) === singularOf(words[index]!) ||
        (side < 0 && name.isProper && word.length > 2 && words[index]!.startsWith(word));
      if (
        !tokens.every(({ word }, index) => word && isAlike(word, index)) ||
        tokens.every(({ word }) => isClosedClass(word))
      )
        continue;
      const wider = side < 0 ? { start: tokens[0]!.start, end: span.end } : { start: span.start, end: tokens[0]!.end };
      const between = sentence.place.text.slice(wider.start, wider.end);
      if (/[^\p{L}\p{M}\d\s'’.-]/u.test(between)) continue;
      const isExact = count < words.length && tokens.every(({ word }, index) => word === words[index]);
      Object.assign(span, wider, { isExact: span.isExact && isExact });
      break;
    }
  }
  return span;
}

/** Widens the place over a pronoun that must move inside the verb: "disable it" becomes "turn it off". */
function withInnerObject(
  sentence: Sentence,
  { term, name }: Rule,
  use: Use,
): ReturnType<typeof withNameAround> | undefined {
  const { text, start, end } = sentence.place;
  const next = sentence.at(1);
  const isSeparable = use.wordClass === 'verb' && name.particle && name.text.includes(' ') && !term.particle;
  const isPlainGap = /^\s+$/.test(text.slice(end, next.start));
  return isSeparable && INNER_OBJECTS.includes(next.word) && isPlainGap
    ? { start, end: next.end, isExact: false }
    : undefined;
}

/** The full stop to put back when a term such as "etc." also ended its sentence. */
function lostFullStop({ place, written }: Sentence, words: string, { mainClass }: Rule): string {
  if (!written.endsWith('.') || words.endsWith('.')) return '';
  const next = place.text.slice(place.end, place.end + 10).trimStart();
  return next === '' || (mainClass === 'adverb' && /^\p{Lu}/u.test(next)) ? '.' : '';
}
