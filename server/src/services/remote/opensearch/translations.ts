/** Chooses which translation of a page to show. OpenSearch sends the best-scoring one, in whatever language. */
import { DEFAULT_LANGUAGE } from '../../../core/language/index';
import type { Language } from '../../../core/language/language';
import { valueAt } from '../../../core/text/json';
import { textAt } from '../replies';
import type { Clause } from './clauses';

/** Matches the translations that are neither in the reader's language nor in English. */
export function foreignTo(reader: Language): Clause {
  return {
    bool: { filter: { exists: { field: 'translation' } }, must_not: { terms: { translation: readBy(reader) } } },
  };
}

/**
 * Replaces each hit in a foreign language with a translation that the reader can read, if that has at least as many of
 * the query's words. Local search does the same. `searchAmong` repeats the search in the files that pass a filter.
 */
export async function forReader(
  hits: object[],
  reader: Language,
  searchAmong: (filter: Clause) => Promise<object[]>,
): Promise<object[]> {
  const pageOf = (hit: object): string | undefined => textAt(hit, '_source', 'page');
  const wordsIn = (hit: object): number => Number(valueAt(hit, 'matched_queries', 'length') ?? 0);
  const foreign = hits.filter((hit) => !readBy(reader).includes(textAt(hit, '_source', 'translation') ?? reader.code));
  if (foreign.length === 0) return hits;
  const own = await searchAmong({
    bool: { filter: { terms: { page: foreign.map(pageOf) } }, must_not: foreignTo(reader) },
  });
  return hits.map((hit) => {
    const better = own.find((one) => pageOf(one) === pageOf(hit) && wordsIn(one) >= wordsIn(hit));
    return better ? { ...better, _score: valueAt(hit, '_score') } : hit;
  });
}

function readBy({ code }: Language): string[] {
  return [code, DEFAULT_LANGUAGE.code];
}
