/** The sentences that every format of the report shares. */
import { listed, withCommas } from '../../core/text/counted';
import { MOST_UNDEFINED, type Phrase, type TerminologyReport } from './rows';

/** In the order in which they are shown. */
export const LIST_NAMES = ['variants', 'avoided', 'undefined', 'unused'] as const;

export type ListName = (typeof LIST_NAMES)[number];

export const FIRST_STEPS_TITLE = 'First steps';

export const LISTS: Record<ListName, { title: string; meaning: string }> = {
  variants: { title: 'Spelling variants', meaning: 'One word that is spelt in several ways.' },
  avoided: { title: 'Avoided terms', meaning: 'Terms that the team has dropped, and that are still in use.' },
  undefined: {
    title: 'Undefined terms',
    meaning: 'Terms and acronyms in wide use that no glossary has, the most distinctive first.',
  },
  unused: { title: 'Unused concepts', meaning: 'Concepts that no page or comment mentions.' },
};

/** How long a list is: "1,200", or "top 50" if that is where it was cut. */
export function lengthOf(list: ListName, report: TerminologyReport): string {
  const { length } = report[list];
  return list === 'undefined' && length === MOST_UNDEFINED ? `top ${length}` : withCommas(length);
}

/** What a list says in place of its rows. */
export function emptyNotice(list: ListName, { concepts, rules = 0 }: TerminologyReport): string {
  switch (list) {
    case 'variants':
      return 'No word was found in several spellings.';
    case 'avoided':
      return concepts + rules > 0 ? 'No dropped term is in use.' : 'No glossary or word list drops a term yet.';
    case 'undefined':
      return 'No term in wide use lacks a definition.';
    case 'unused':
      return concepts > 0 ? 'Every concept is mentioned.' : 'No glossary is in use yet.';
  }
}

/** Whether nothing was read and nothing found, so that the lists need not be shown. */
export function isBlank(report: TerminologyReport): boolean {
  return report.files === 0 && LIST_NAMES.every((list) => report[list].length === 0);
}

/** What a report with no first steps says in their place. */
export function noStepsNotice({ files }: TerminologyReport): string {
  return files > 0 ? 'There is nothing to do.' : 'There is no page or source file here that Lens reads.';
}

export function titleOf({ project }: TerminologyReport): Phrase {
  return ['Terminology of ', { word: project }];
}

/** "Read 120 files in docs, against 12 concepts." */
export function summaryOf({ files, within = [], concepts, rules = 0 }: TerminologyReport): Phrase {
  const held = [concepts > 0 && amount(concepts, 'concept'), rules > 0 && amount(rules, 'rule')];
  const against = held.filter((one) => one !== false);
  return [
    `Read ${amount(files, 'file')}`,
    ...(within.length > 0 ? [' in ', ...series(within.map((path) => [{ path }]))] : []),
    against.length > 0 ? `, against ${listed(against)}.` : ', with no glossary.',
  ];
}

/** "1 file", "1,200 files". */
export function amount(count: number, noun: string): string {
  return `${withCommas(count)} ${noun}${count === 1 ? '' : 's'}`;
}

const MOST_IN_SERIES = 4;

/** "a, b and c", or "a, b, c and 5 more". */
export function series(items: Phrase[], conjunction = 'and', most = MOST_IN_SERIES): Phrase {
  const rest = items.length - (most - 1);
  const shown = rest > 1 ? [...items.slice(0, -rest), [`${withCommas(rest)} more`]] : items;
  return shown.flatMap((item, at) => (at === 0 ? item : [at < shown.length - 1 ? ', ' : ` ${conjunction} `, ...item]));
}

/** A phrase as plain text. Users' words are not escaped, so the caller must escape the result. */
export function plainText(phrase: Phrase): string {
  return phrase
    .map((part) => {
      if (typeof part === 'string') return part;
      if ('word' in part) return `“${part.word}”`;
      if ('code' in part) return `\`${part.code}\``;
      return part.line === undefined ? part.path : `${part.path}:${part.line + 1}`;
    })
    .join('');
}
