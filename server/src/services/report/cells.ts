/** What the terminal and Markdown both say of a row. */
import { withCommas } from '../../core/text/counted';
import { compareText } from '../../core/text/fold';
import { groupedBy } from '../../core/text/groups';
import { oneLine } from '../../core/text/printable';
import type { AvoidedRow, Phrase, Place, VariantRow } from './rows';
import { amount } from './wording';

const MOST_GROUPS = 3;
/** A folder that has more than this share of a term's uses is broken down into its subfolders. */
const SPLIT_SHARE = 2 / 3;

export const ALL_ROWS_COMMAND = 'terraphim-agent report --format html > terminology.html';

/**
 * A user's text on one line and of at most this length, without control characters that could move or hide other text.
 */
export function shortened(text: string, most: number): string {
  const characters = [...oneLine(text.replace(/\s/g, ' ')).replace(/[\u061c\u200e\u200f]/g, '\uFFFD')];
  return characters.length > most ? `${characters.slice(0, most - 1).join('')}…` : characters.join('');
}

/** The places that use a spelling other than the commonest. */
export function strayPlaces({ forms }: VariantRow): Place[] {
  return forms.slice(1).flatMap(({ places }) => places);
}

/** "docs/api 12, src 3, 4 elsewhere; 2 in identifiers". */
export function spreadOf({ folders, inIdentifiers }: AvoidedRow): Phrase {
  const groups = rolledUp(folders);
  const rest = groups.slice(MOST_GROUPS).reduce((sum, { count }) => sum + count, 0);
  const named = groups.slice(0, MOST_GROUPS).map(({ path, count }) => [{ path: `${path}/` }, ` ${withCommas(count)}`]);
  return [
    ...withCommasBetween([...named, ...(rest > 0 ? [[`${withCommas(rest)} elsewhere`]] : [])]),
    ...(inIdentifiers > 0 ? [`; ${withCommas(inIdentifiers)} in identifiers`] : []),
  ];
}

/** "shop (12 files), billing (1 file), 4 more". */
export function repositoriesOf({ repositories = [] }: AvoidedRow): Phrase {
  const rest = repositories.length - MOST_GROUPS;
  const named = repositories
    .slice(0, MOST_GROUPS)
    .map(({ name, files }) => [{ word: name }, ` (${amount(files, 'file')})`]);
  return withCommasBetween([...named, ...(rest > 0 ? [[`${withCommas(rest)} more`]] : [])]);
}

export function withCommasBetween(items: Phrase[]): Phrase {
  return items.flatMap((item, at) => (at === 0 ? item : [', ', ...item]));
}

type Folders = AvoidedRow['folders'];

/** Sums the counts of many folders into a few parent folders, sorted with the largest first. */
export function rolledUp(folders: Folders): Folders {
  const sumOf = (some: Folders): number => some.reduce((sum, { count }) => sum + count, 0);
  const most = SPLIT_SHARE * sumOf(folders);
  const split = (some: Folders, depth: number): Folders =>
    [...groupedBy(some, ({ path }) => path.split('/', depth).join('/'))].flatMap(([path, inside]) => {
      if (inside.length === 1) return inside;
      return sumOf(inside) > most ? split(inside, depth + 1) : { path, count: sumOf(inside) };
    });
  return split(folders, 1).sort((a, b) => b.count - a.count || compareText(a.path, b.path));
}
