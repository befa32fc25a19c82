/** The rule of `pagesNamedBy`, for a shared index: a page's keys are stored, and a query looks them up. */
import type { QueryWord } from '../../../core/search/query-words';
import type { Clause } from './clauses';
import { isStem, stemKeys, type Run } from './words';

/** The longest title that gets a key of its own, in words, or in letters for a script without spaces. */
const LONGEST_TITLE = 8;
const MOST_UNITS = 32;

/** The stems of a page's title, path and headings, and a title of several words as one key. */
export function namesOfPage(title: Run, others: Run): string[] {
  const stemsOf = (run: Run): string[][] => run.map((slot) => slot.filter(isStem)).filter(({ length }) => length > 0);
  const whole = stemsOf(title).map(([own]) => own!);
  const keys = [...stemsOf(title), ...stemsOf(others)].flat();
  return [...new Set(whole.length > 1 && whole.length <= LONGEST_TITLE ? [...keys, titleKey(whole)] : keys)];
}

/** The pages whose title, path and headings have all the words, or whose whole title is among them. */
export function namedBy(words: QueryWord[]): Clause {
  const units = words.flatMap(({ word, letters = [word], languages }) => letters.map((text) => ({ text, languages })));
  const kept = units.slice(0, MOST_UNITS);
  const each = kept.map(({ text, languages }) => ({
    terms: { named: languages.flatMap((one) => stemKeys(text, one)) },
  }));
  const titles = [...new Set(kept.flatMap(({ languages }) => languages))].flatMap((language) => {
    const stems = kept.map(({ text }) => stemKeys(text, language)[0]!);
    const lengths = Array.from({ length: LONGEST_TITLE - 1 }, (_, at) => at + 2);
    return lengths.flatMap((length) => stems.slice(length - 1).map((_, at) => titleKey(stems.slice(at, at + length))));
  });
  return { bool: { should: [{ bool: { filter: each } }, { terms: { named: [...new Set(titles)] } }] } };
}

function titleKey(stems: string[]): string {
  return stems.toSorted().join(' ');
}
