/** An article has a form for each sound that the next word may start with. */
import { hasCapital } from '../../text/fold';
import type { Edit } from '../../text/span';
import type { Place } from '../language';
import { writtenAt, type Grammar } from './grammar';

const REACH = 200;

/**
 * The edit that makes the article fit the new words: "au client" becomes "à l'usager", and back. The article keeps its
 * gender if it shows one.
 */
export function articleBefore(place: Place, words: string, grammar: Grammar): Edit[] {
  const { articles } = grammar.description;
  const head = grammar.fold(words).split(' ')[0]!;
  const [was, is] = [grammar.fold(writtenAt(place)), head].map((word) => articles?.formBefore(word));
  if (!articles || is === undefined || is === was) return [];

  const from = Math.max(0, place.start - REACH);
  const before = place.text.slice(from, place.start);
  const end = before.search(/[\s\u200b]*$/);
  const lead = before.slice(0, end).toLowerCase().replaceAll('’', "'");
  const endsIn = (form: string): boolean =>
    lead.endsWith(form) && !/[\p{L}\p{M}\d-]/u.test(lead.at(-form.length - 1) ?? '');
  const { masculine, feminine } = articles;
  const rows = (articles.looksFeminine(head) ? `${feminine};${masculine}` : `${masculine};${feminine}`)
    .split(';')
    .map((row) => row.split(',').map((form) => form.trim()));
  const [found] = rows
    .flatMap((row) => row.flatMap((old, at) => (endsIn(old) ? { old, form: row[is]!, fits: at === was } : [])))
    .sort((a, b) => b.old.length - a.old.length || Number(b.fits) - Number(a.fits));
  if (!found || found.form === found.old) return [];

  const [wasElided, isElided] = [found.old, found.form].map((form) => form.endsWith("'"));
  // Eliding the article at a line's end would join two lines, which a fix should not do.
  if (isElided && before[end] !== ' ') return [];
  const start = end - found.old.length;
  const form = found.form.replace("'", place.text.includes('’') ? '’' : "'") + (wasElided ? ' ' : '');
  const text = hasCapital(before[start]!) ? grammar.capitalize(form) : form;
  return [{ start: from + start, end: from + end + Number(isElided), text }];
}
