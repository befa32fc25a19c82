import { FIELDS, isPage } from './fields';
import type { SearchIndex } from './search-index';
import type { Reading, WeighedWord } from './word-scores';

const TITLE = FIELDS.indexOf('title');
const IN_TITLE = 1 << TITLE;
const IN_TEXT = 1 << FIELDS.indexOf('text');

/**
 * The pages that a query names without using their exact words: the title, path and headings have every word, or the
 * query contains a whole title of several words. Such a page ranks as high as an exact match, which is often only a
 * link to it.
 */
export function pagesNamedBy(words: WeighedWord[], pairs: Reading[], index: SearchIndex): number[] {
  const parts = new Set(
    words.filter(({ kind, isMinor }) => kind === 'part' && !isMinor).map(({ evidence }) => evidence),
  );
  const counts = new Map<number, { named: number; inTitle: number }>();
  for (const { files, fields } of parts) {
    files.forEach((file, at) => {
      if (fields[at] === IN_TEXT) return;
      const { named, inTitle } = counts.get(file) ?? { named: 0, inTitle: 0 };
      counts.set(file, { named: named + 1, inTitle: inTitle + (fields[at]! & IN_TITLE ? 1 : 0) });
    });
  }
  const titled = new Set(
    pairs.flatMap(({ evidence }) => [...evidence.files.filter((_, at) => evidence.fields[at]! & IN_TITLE)]),
  );
  return [...counts].flatMap(([file, { named, inTitle }]) => {
    const isNamed =
      named === parts.size || (titled.has(file) && inTitle >= index.lengths[file * FIELDS.length + TITLE]!);
    return isNamed && isPage(index.files[file]!.name) ? file : [];
  });
}
