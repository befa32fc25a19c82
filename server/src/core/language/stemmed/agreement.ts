/**
 * The endings that a quick fix can get right when it writes another word. The rest is left to the person who applies
 * it.
 */
import { prefixDistance } from '../../text/distance';
import { hasCapital } from '../../text/fold';
import { lazy } from '../../text/lazy';
import type { Edit } from '../../text/span';
import type { Place } from '../language';
import type { Grammar } from './grammar';
import { changeOfEnding } from './respelling';

const SUFFIX = lazy(() => /^(\u200b*)(['’][\p{L}\p{M}]+)/u);
const REACH = 200;

/** The name with the ending that the term has in `written`. If that cannot be worked out, the name as it is listed. */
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

/** Words that end alike inflect alike: "опциями" gives "функциями". So do two spellings: "produkten", "producten". */
function withSameEnding(word: string, listed: string, name: string, grammar: Grammar): string | undefined {
  const [from, to] = changeOfEnding(listed, word, grammar);
  const isSpelling =
    listed.length > 4 && name.endsWith(listed.at(-1)!) && prefixDistance(listed, grammar.fold(name), 1) <= 1;
  const endsAlike = name.endsWith(listed.slice(-2)) || (isSpelling && from === '');
  const isAlike = !/\s/.test(listed + name) && from.length <= 2 && endsAlike;
  return isAlike ? name.slice(0, name.length - from.length) + to : undefined;
}

/** The suffix that an apostrophe sets off, as in "server'a" and "nota's". */
export function suffixAfter({ text, end }: Place, { description }: Grammar): Edit | undefined {
  const found = description.apostrophe === 'suffix' && SUFFIX().exec(text.slice(end, end + REACH));
  return found ? { start: end + found[1]!.length, end: end + found[0].length, text: found[2]! } : undefined;
}

/** The name with the term's suffix, changed to fit it. The suffix is dropped if its form cannot be worked out. */
export function withSuffix(suffix: string, term: string, name: string, grammar: Grammar): string {
  const { suffixes } = grammar.description;
  const [apostrophe, listed] = [suffix[0]!, grammar.fold(term)];
  const word = listed + grammar.fold(suffix.slice(1));
  // An acronym is said letter by letter, and keeps its apostrophe.
  if (!/\p{Ll}$/u.test(name)) return name + suffix;
  if (!suffixes) return listed.at(-1) === name.at(-1) ? name + suffix : inFormOf(word, listed, name, grammar);
  if (!hasCapital(name)) return suffixes.withSuffixesOf(word, listed, name) ?? name;
  // A name with a capital also keeps the apostrophe, so its own spelling does not change.
  return suffixes.withSuffixesOf(word, listed, name, apostrophe) ?? name + suffix;
}
