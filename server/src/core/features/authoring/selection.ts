/** The term in a piece of selected text, without what the sentence around it put there. */
import { plainText } from '../../documents/formats/markdown/inline';
import { tidyName } from './names';

const QUOTES = '"\'`“”„‘’‚«»‹›';
const BEFORE = new Set(`${QUOTES}*~|,;…—–¿¡。、，；：`);
const AFTER = new Set(`${QUOTES}*~|,;:!?….—–-。、，；：！？`);
const BRACKETS = ['()', '[]', '{}', '（）', '「」', '『』', '【】', '《》'];
/** The marks that open a line of a quotation, a list, a heading or a comment. */
const LINE_MARKS = /^\s*(?:(?:>+|#+|\/\/+|[-*+:]|\d+[.)])\s+)+/;
const DOTTED_INITIALS = /(?:^|\s)(?:\p{L}{1,2}\.){2,}$/u;
/** A name that ends in a star, as in "A* search". */
const STARRED_LETTER = /(?:^|\s)\p{Lu}\*$/u;

/** In code, underscores are part of a name. */
export function termInSelection(selection: string, isCode = false): string {
  const lines = selection.split(/\r\n?|\n/).map((line) => line.replace(LINE_MARKS, '').trim());
  const joined = lines.reduce((all, line) => (/\p{L}-$/u.test(all) ? all + line : `${all} ${line}`), '');
  let term = tidyName(isCode ? joined : plainText(joined));
  for (let shorter = peeled(term); shorter !== term; shorter = peeled(term)) term = shorter;
  return term;
}

/** Takes one mark off either end. */
function peeled(term: string): string {
  const [first = '', last = ''] = [term[0], term.at(-1)];
  const opensName = first === '.' && /^\.[\p{L}\d]/u.test(term);
  if (first === '.' && !opensName) return term.replace(/^\.+/, '').trim();
  if (BEFORE.has(first) && !pairsWithin(term, 0)) return term.slice(1).trim();
  const endsName = DOTTED_INITIALS.test(term) || STARRED_LETTER.test(term) || pairsWithin(term, term.length - 1);
  if (AFTER.has(last) && !endsName) return term.slice(0, -1).trim();
  for (const [open = '', close = ''] of BRACKETS) {
    const unclosed = term.split(open).length - term.split(close).length;
    if (first === close || (first === open && unclosed > 0)) return term.slice(1).trim();
    if (last === open || (last === close && unclosed < 0)) return term.slice(0, -1).trim();
    if (first === open && term.indexOf(close) === term.length - 1) return term.slice(1, -1).trim();
  }
  return term.replace(/(?<=\S)['’]s$/, '');
}

/** Whether the double quote at one end has its partner among the words, as in `the "cold" start`. */
function pairsWithin(term: string, at: number): boolean {
  const isQuote = (mark: string): boolean => '"“”'.includes(mark);
  return isQuote(term[at] ?? ' ') && [...term].filter(isQuote).length === 2 && /\s["“]\S+["”]|["“]\S+["”]\s/.test(term);
}
