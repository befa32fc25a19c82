/** Signs, which need no dictionary, that a word spelt like a term may be something else. */
import { hasCapital, isAcronym } from '../../text/fold';
import { lazy } from '../../text/lazy';
import { isDictionaryWord as isEnglishWord } from '../english/dictionary';
import type { Place } from '../language';
import { isCapitalised, writtenAt, type Grammar } from './grammar';
import { opensSentence } from './sentence';

const SHORTEST_CLEAR_STEM = 3;
const NAME_GOES_ON = lazy(() => /^ \p{Lu}\p{Ll}/u);
const ABBREVIATION = lazy(() => /^ \((\p{Lu})\p{L}*(\p{Lu})\)/u);

export function isDoubtful(place: Place, term: string, grammar: Grammar): boolean {
  // A term of several words does not match by accident.
  if (/[^\p{L}\p{M}\d]/u.test(term)) return false;
  const written = writtenAt(place);
  const word = grammar.fold(written);
  const isInflected = word !== grammar.fold(term);
  if (isAcronym(term)) return !written.startsWith(term) && mayBeOrdinaryWord(word, grammar);
  if (grammar.functionWords.has(word)) return isInflected || place.isTitle || opensSentence(place);
  if (isInflected && term.length < (grammar.description.shortestClearStem ?? SHORTEST_CLEAR_STEM)) return true;
  if (isOtherWord(place, term, grammar)) return true;
  if (!hasCapital(written))
    return grammar.standsAsVerb(place) || grammar.standsAsParticiple(place) || lacksNounsCapital(place, term, grammar);
  return (isInflected || !grammar.description.capitalisesNouns) && isPartOfName(place, written, grammar);
}

/** Whether the match is so clearly another word that not even an avoided term is reported. */
export function isOtherWord(place: Place, term: string, grammar: Grammar): boolean {
  const [word, listed] = [grammar.fold(writtenAt(place)), grammar.fold(term)];
  if (/\s/.test(listed)) return false;
  if (grammar.isInIdiom(place) || grammar.standsAsHomograph(place)) return true;
  if (word !== listed && isLookalike(word, listed, grammar)) return true;
  const { verbs, description } = grammar;
  if (description.capitalisesNouns)
    return isCapitalised(term) && /(?:e|e[lr]?n)$/.test(word) && grammar.standsAsCommand(place);
  // A plural that is spelt like an infinitive is the verb, if a verb is expected here and no other follows.
  if (!verbs.pluralOf(word) || verbs.pluralOf(listed) || !grammar.standsAsVerb(place)) return false;
  const after = grammar.fold(grammar.wordAfter(place));
  return after === '' || grammar.functionWords.has(after);
}

function isLookalike(word: string, term: string, grammar: Grammar): boolean {
  const { wordsOfTheirOwn, lookalikes, nouns, description } = grammar;
  if (wordsOfTheirOwn.has(word) || description.suffixes?.isLookalike(word, term)) return true;
  return lookalikes.specificityOf(word, term) > nouns.specificityOf(word, term);
}

/**
 * Whether a German noun is written in lower case, and so may be a verb: "Arbeiten" is the plural of "Arbeit", but
 * "arbeiten" is a verb. An article before it shows a noun, except after a comma, where that word may mean "who".
 */
export function lacksNounsCapital(place: Place, term: string, grammar: Grammar): boolean {
  if (!grammar.description.capitalisesNouns || !isCapitalised(term) || hasCapital(writtenAt(place))) return false;
  return !grammar.followsDeterminer(place) || /,\s+\S+\s+$/.test(place.text.substring(place.start - 12, place.start));
}

function mayBeOrdinaryWord(word: string, { wordsOfTheirOwn }: Grammar): boolean {
  return word.length <= 2 || wordsOfTheirOwn.has(word) || isEnglishWord(word);
}

/** Whether the word is part of a longer name: "Amazon Web Services", "Platform as a Service (PaaS)". */
export function isPartOfName(place: Place, written: string, grammar: Grammar): boolean {
  if (place.isTitle || !isCapitalised(written)) return false;
  if (NAME_GOES_ON().test(place.text.slice(place.end, place.end + 3)) && !grammar.description.capitalisesNouns)
    return true;
  const abbreviation = ABBREVIATION().exec(place.text.slice(place.end, place.end + 12));
  if (abbreviation?.[2] === written[0] && abbreviation![1] !== written[0]) return true;
  const before = grammar.wordBefore(place);
  if (!isCapitalised(before) || grammar.functionWords.has(grammar.fold(before))) return false;
  return !opensSentence({ ...place, start: place.text.lastIndexOf(before, place.start - before.length) });
}
