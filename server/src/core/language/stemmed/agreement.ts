/** What a quick fix can get right by itself when it writes another word. The rest is left to the person who picks it. */
import { hasCapital } from '../../text/fold';
import type { Edit } from '../../text/span';
import type { Place } from '../language';
import type { Grammar } from './grammar';
import { changeOfEnding } from './respelling';

/** Whether an h is spoken cannot be seen, so before one nothing changes. */
const VOWEL = /^[aeiouàâéèêîôœ]/i;

/** The name with the ending that the term has where it is written, or else as it is listed. */
export function inFormOf(written: string, term: string, name: string, grammar: Grammar): string {
  const [word, listed] = [grammar.fold(written), grammar.fold(term)];
  if (word === listed) return name;
  const { suffixes } = grammar.description;
  if (suffixes) return suffixes.withSuffixesOf(word, listed, name) ?? name;
  return asPlural(word, listed, name, grammar) ?? withSameEnding(word, listed, name, grammar) ?? name;
}

function asPlural(word: string, listed: string, name: string, grammar: Grammar): string | undefined {
  const [writtenHead = '', listedHead = ''] = [word, listed].map((words) => words.split(/\s/)[0]);
  if (!grammar.nouns.singularsOf(writtenHead).includes(listedHead)) return undefined;
  // In "bon de commande" only the first word changes. An adjective would have to agree.
  const [head = '', next] = name.split(' ');
  const isSimple =
    /^\p{L}\p{Ll}+$/u.test(head) && (next === undefined || grammar.functionWords.has(next.split(/['’]/)[0]!));
  const plural = isSimple ? grammar.plainPlurals.pluralOf(head) : undefined;
  return plural && plural + name.slice(head.length);
}

/** Two words that end alike change alike: "опциями" gives "функциями". */
function withSameEnding(word: string, listed: string, name: string, grammar: Grammar): string | undefined {
  const [from, to] = changeOfEnding(listed, word, grammar);
  const isAlike = !/\s/.test(listed + name) && from.length <= 2 && name.endsWith(listed.slice(-2));
  return isAlike ? name.slice(0, name.length - from.length) + to : undefined;
}

/** "De client" becomes "d'usager", and back. What "l'" stands for depends on the gender, so it stays. */
export function elisionBefore(place: Place, words: string, grammar: Grammar): Edit[] {
  const before = grammar.wordBefore(place);
  const joint = place.text[place.start - 1] ?? '';
  const start = place.start - 1 - before.length;
  if (!place.text.startsWith(before, start)) return [];
  const isElided = joint !== ' ';
  if (isElided ? VOWEL.test(words) || /^h/i.test(words) : !VOWEL.test(words)) return [];
  const [only, other] = grammar.elisions.filter((pair) => pair[Number(isElided)] === grammar.fold(before));
  if (!only || other || (isElided && !/['’]/.test(joint))) return [];
  const text = isElided ? `${only[0]} ` : only[1] + (place.text.includes('’') ? '’' : "'");
  return [{ start, end: place.start, text: hasCapital(before) ? grammar.capitalize(text) : text }];
}
