import type { Graph } from '../../core/glossary/graph';
import { termsOf } from '../../core/glossary/terms';
import type { Language } from '../../core/language/language';
import { isEveryday } from '../../core/search/concept-scores';
import { fileFilter, type Query } from '../../core/search/query';
import { queryConcepts } from '../../core/search/query-concepts';
import { queryWords } from '../../core/search/query-words';
import { SearchIndex } from '../../core/search/search-index';
import { compareText } from '../../core/text/fold';
import { statOf } from '../../host/disk';
import { inSlices } from '../../host/pace';
import { countLines } from '../../host/ripgrep';
import type { Corpus } from './corpus';
import { currentText } from './current-text';
import { coverageOf, listScope, nameIn, type Scope } from './scope';

/** Each is a run of ripgrep. */
const MOST_WORDS = 3;
const MOST_TERMS = 100;
const MOST_FILES = 500;
const MOST_CHARACTERS = 8 * 2 ** 20;
/** A word in a file's path counts as this many lines. */
const PATH_LINES = 20;
const OTHER_TERMS_WEIGHT = 0.1;

/** For when there is no index: ripgrep finds the likeliest files, and they get a small one of their own. */
export async function narrowedIndex(
  corpus: Corpus,
  query: Query,
  graph: Graph,
  signal: AbortSignal,
): Promise<SearchIndex> {
  const { scope } = corpus;
  const { buffers } = corpus.options;
  const covers = coverageOf(scope);
  const passes = fileFilter(query) ?? (() => true);
  const listed = (corpus.listing ??= await listScope(scope, signal)).paths;
  const count = (texts: string[], regex = false): Promise<Map<string, number>> => countIn(scope, texts, regex, signal);

  const words = searchedWords(query, graph.language);
  const terms = queryConcepts(query, graph)
    .all.flatMap(termsOf)
    .filter((term) => !isEveryday(term, graph.language));
  const [required, byWord, byTerm] = await Promise.all([
    Promise.all(
      query.required.slice(0, MOST_WORDS).map(({ text, regex }) => count([text.trim().split('\n')[0]!], regex)),
    ),
    Promise.all(words.map((word) => count([word]))),
    count(terms.slice(0, MOST_TERMS).map(({ text }) => text)),
  ]);
  words.forEach((word, at) => {
    const named = listed.filter((path) => nameIn(scope, path).toLowerCase().includes(word));
    for (const path of named) byWord[at]!.set(path, (byWord[at]!.get(path) ?? 0) + PATH_LINES);
  });
  const promise = new Map<string, number>(query.text ? [] : listed.map((path) => [path, 0]));
  for (const counts of [...required, ...byWord, byTerm]) {
    const weight = Math.log(1 + (listed.length + 1) / counts.size) * (counts === byTerm ? OTHER_TERMS_WEIGHT : 1);
    for (const [path, lines] of counts) promise.set(path, (promise.get(path) ?? 0) + (weight * lines) / (lines + 1));
  }
  const likeliest = [...promise]
    .filter(([path]) => required.every((counts) => counts.has(path)))
    .sort((a, b) => b[1] - a[1] || compareText(a[0], b[0]))
    .map(([path]) => path);
  // ripgrep cannot see what is not saved.
  const open = [...buffers.keys()].filter((path) => !statOf(path) || listed.includes(path));

  const index = new SearchIndex();
  let room = MOST_CHARACTERS;
  await inSlices(new Set([...open, ...likeliest]), signal, (path) => {
    const name = nameIn(scope, path);
    const wanted = room > 0 && index.size < MOST_FILES && covers(path) && passes(name);
    const text = wanted ? currentText(path, buffers) : undefined;
    if (text === undefined) return;
    room -= text.length;
    index.set({ path, name }, text);
  });
  return index;
}

/** The longest words, each cut to what all its forms begin with. */
function searchedWords(query: Query, language: Language): string[] {
  const { stemOf } = language.search;
  const beginnings = queryWords(query, language)
    .filter(({ kind }) => kind === 'part')
    .map(({ start, end }) => query.words.slice(start, end).toLowerCase())
    .map((word) => (word.startsWith(stemOf(word)) ? stemOf(word) : stemOf(word).slice(0, -1)));
  return [...new Set(beginnings)].sort((a, b) => b.length - a.length).slice(0, MOST_WORDS);
}

async function countIn(
  scope: Scope,
  texts: string[],
  regex: boolean,
  signal: AbortSignal,
): Promise<Map<string, number>> {
  const roots = texts.length ? scope.roots.filter(({ location }) => statOf(location)?.isDirectory()) : [];
  const options = { ripgrepPath: scope.ripgrepPath, signal };
  const counts = await Promise.all(roots.map(({ location }) => countLines(location, { texts, regex }, options)));
  return new Map(counts.flatMap((ofRoot) => [...ofRoot]));
}
