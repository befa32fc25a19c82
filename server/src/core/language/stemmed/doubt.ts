/** With no dictionary, what shows that a word which is spelt like a term may be something else. */
import { hasCapital, isAcronym } from '../../text/fold';
import { isDictionaryWord as isEnglishWord } from '../english/dictionary';
import type { Place } from '../language';
import { isCapitalised, writtenAt, type Grammar } from './grammar';
import { opensSentence } from './sentence';

const SHORTEST_CLEAR_STEM = 3;
const NAME_GOES_ON = /^ \p{Lu}\p{Ll}/u;

export function isDoubtful(place: Place, term: string, grammar: Grammar): boolean {
  // Several words in a row are no accident.
  if (/[^\p{L}\p{M}\d]/u.test(term)) return false;
  const written = writtenAt(place);
  const word = grammar.fold(written);
  const isInflected = word !== grammar.fold(term);
  if (isAcronym(term)) return !written.startsWith(term) && mayBeOrdinaryWord(word, grammar);
  if (grammar.functionWords.has(word)) return place.isTitle || opensSentence(place);
  if (isInflected && term.length < (grammar.description.shortestClearStem ?? SHORTEST_CLEAR_STEM)) return true;
  if (isOtherWord(place, term, grammar)) return true;
  if (!hasCapital(written)) return grammar.standsAsVerb(place) || lacksNounsCapital(place, term, grammar);
  return (isInflected || !grammar.description.capitalisesNouns) && isPartOfName(place, written, grammar);
}

/** What keeps even an avoided term from being reported. */
export function isOtherWord(place: Place, term: string, grammar: Grammar): boolean {
  const word = grammar.fold(writtenAt(place));
  return grammar.isInIdiom(place) || (word !== grammar.fold(term) && grammar.wordsOfTheirOwn.has(word));
}

/** "Arbeiten" is the plural of "Arbeit", and "arbeiten" a verb. */
export function lacksNounsCapital(place: Place, term: string, grammar: Grammar): boolean {
  if (!grammar.description.capitalisesNouns || !isCapitalised(term)) return false;
  return !hasCapital(writtenAt(place)) && !grammar.followsDeterminer(place);
}

function mayBeOrdinaryWord(word: string, { wordsOfTheirOwn }: Grammar): boolean {
  return word.length <= 2 || wordsOfTheirOwn.has(word) || isEnglishWord(word);
}

/** "Amazon Web Services", "Azure Container Registry". */
function isPartOfName(place: Place, written: string, grammar: Grammar): boolean {
  if (place.isTitle || !isCapitalised(written)) return false;
  if (NAME_GOES_ON.test(place.text.slice(place.end, place.end + 3)) && !grammar.description.capitalisesNouns)
    return true;
  const before = grammar.wordBefore(place);
  if (!isCapitalised(before) || grammar.functionWords.has(grammar.fold(before))) return false;
  return !opensSentence({ ...place, start: place.text.lastIndexOf(before, place.start - before.length) });
}
