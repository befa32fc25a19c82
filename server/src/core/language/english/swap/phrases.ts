/** The idioms and compounds that a term can be part of. */
import { byWord } from '../../../text/by-word';
import { hasCapital } from '../../../text/fold';
import { fixedPhrasesOf, idiomsOf, parsePhrase, standsIn, type Phrase } from '../idioms';
import { listedPhrasesOf } from '../lexicon';
import { Sentence } from '../sentence';
import { isClosedClass } from '../word-class';
import { PLAIN_PARTICLES, PREPOSITIONS } from '../words/classes';
import { IDIOM_PREPOSITIONS } from '../words/usage';
import { describesNext, hasPossessiveEnding, isFiniteVerb } from '../noun-phrase';
import type { Rule } from './rule';
import type { Use } from './use';

const fromLexicon = byWord((word) => listedPhrasesOf(word).map(parsePhrase));

/**
 * The kind of phrase that the term is part of, if any. In an `idiom` it has lost its meaning. In a `compound` it keeps
 * the meaning, but the replacement may not fit.
 */
export function phraseAround(sentence: Sentence, rule: Rule, use: Use): 'idiom' | 'compound' | undefined {
  const { term, name } = rule;
  if (term.words.length > 1) return phraseAcross(sentence);
  const word = term.words[0]!;
  const isHere = (phrase: Phrase): boolean => fitsUse(phrase, use) && standsIn(sentence, phrase);
  const listed = [...idiomsOf(word), ...fixedPhrasesOf(word)];
  // A few phrases are listed under the only form that they have: "provided that".
  const ofForm = use.inflection === 'plain' ? [] : fixedPhrasesOf(sentence.written.toLowerCase());
  if (
    listed.some(isHere) ||
    ofForm.some((phrase) => standsIn(sentence, phrase)) ||
    isBareAfterPreposition(sentence, rule, use)
  )
    return 'idiom';
  const found = fromLexicon(word).filter(
    (phrase) => isHere(phrase) && !(endsAdverbial(phrase) && describesNext(sentence)),
  );
  if (found.length === 0) return undefined;
  // A team that writes "software" does want a warning for "software program".
  const keepsMeaning = ({ isKind, before, after }: Phrase): boolean =>
    isKind || [...before, ...after].some((other) => name.words.includes(other));
  return found.some(keepsMeaning) ? 'compound' : 'idiom';
}

function fitsUse(phrase: Phrase, { wordClass, inflection, isShown }: Use): boolean {
  if (phrase.isVerb && phrase.before.length === 0)
    return (wordClass === 'verb' || !isShown) && !(inflection === 'participle' && takesPreposition(phrase));
  return inflection === 'plain' || (wordClass !== 'verb' && !isClosedClass(phrase.before.at(-1) ?? ''));
}

/**
 * Whether the phrase is a verb with a preposition. Such a verb is seldom passive: "is picked at random" is not "pick
 * at".
 */
function takesPreposition({ after: [next = ''] }: Phrase): boolean {
  return PREPOSITIONS.has(next) && !PLAIN_PARTICLES.has(next);
}

/** Whether the term ends a phrase such as "on time". That is an idiom, but not in "on time zones". */
function endsAdverbial({ before, after }: Phrase): boolean {
  return after.length === 0 && PREPOSITIONS.has(before.at(-1) ?? '');
}

/**
 * Whether a countable noun follows a preposition with no article, which makes it an idiom: "in touch", "on condition
 * that".
 */
function isBareAfterPreposition(sentence: Sentence, { term, name, mainClass }: Rule, { inflection }: Use): boolean {
  // In "pushed on master" it is a label, as "main" would be.
  if ((mainClass === 'noun' && name.shares.adjective) || hasCapital(sentence.written)) return false;
  if (!term.isEveryday || term.number !== 'one' || inflection !== 'plain' || !term.shares.noun) return false;
  const { word, kind } = sentence.at(1);
  const endsThere =
    kind === 'edge' ||
    kind === 'mark' ||
    isFiniteVerb(sentence.at(1)) ||
    (isClosedClass(word) && word !== 'and' && word !== 'or');
  return endsThere && IDIOM_PREPOSITIONS.has(sentence.at(-1).word) && !hasPossessiveEnding(sentence);
}

/** A term of several words may be a part of an idiom, "in line with", or start inside one: "into account holder fees". */
function phraseAcross(sentence: Sentence): ReturnType<typeof phraseAround> {
  const { place } = sentence;
  const words = [...place.text.slice(place.start, place.end).matchAll(/[^\s>]+/g)];
  let found: ReturnType<typeof phraseAround>;
  for (const [position, { 0: written, index }] of words.entries()) {
    const word = written.toLowerCase();
    if (words.length === 1 || isClosedClass(word)) continue;
    const start = place.start + index;
    const atWord = new Sentence({ ...place, start, end: start + written.length });
    for (const phrase of [...idiomsOf(word), ...fixedPhrasesOf(word), ...fromLexicon(word)]) {
      const [left, right] = [phrase.before.length - position, phrase.after.length - (words.length - 1 - position)];
      const holdsAll = left >= 0 && right >= 0 && left + right > 0;
      const endsInside = left > 0 && right < 0 && (phrase.isVerb || endsAdverbial(phrase));
      if (phrase.isKind || !(holdsAll || endsInside) || !standsIn(atWord, phrase)) continue;
      // "In the end users chose" has no room for the term. "In the end user guide" has, but a person should look.
      const leavesNoRoom = phrase.isVerb || (sentence.opensAfter(-1 - left) && isFiniteVerb(sentence.at(1)));
      if (holdsAll || leavesNoRoom) return 'idiom';
      found = 'compound';
    }
  }
  return found;
}
