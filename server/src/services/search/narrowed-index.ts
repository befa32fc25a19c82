import type { Graph } from '../../core/glossary/graph';
import { termsOf } from '../../core/glossary/terms';
import type { Language } from '../../core/language/language';
import { askedBy } from '../../core/search/asked';
import { beginningsOf, termPatternOf } from '../../core/search/beginnings';
import { isEveryday } from '../../core/search/concept-scores';
import { languageReader, type LanguageReader } from '../../core/search/file-languages';
import { fileFilter, type Query } from '../../core/search/query';
import { queryConcepts } from '../../core/search/query-concepts';
import { SearchIndex } from '../../core/search/search-index';
import { compareText } from '../../core/text/fold';
import { groupedBy } from '../../core/text/groups';
import { markedPatternOf } from '../../core/text/plain-letters';
import { statOf } from '../../host/disk';
import { inSlices } from '../../host/pace';
import { countLines } from '../../host/ripgrep';
import type { Corpus } from './corpus';
import { currentText } from './current-text';
import { coverageOf, listScope, nameIn, type Scope } from './scope';

/** Each word costs a run of ripgrep. */
const MOST_WORDS = 3;
const MOST_TERMS = 100;
const MOST_FILES = 500;
const MOST_CHARACTERS = 8 * 2 ** 20;
/** A word in a file's path counts as this many lines. */
const PATH_LINES = 20;
const OTHER_TERMS_WEIGHT = 0.1;
const SAMPLED_FILES = 40;
const LANGUAGE_FOLDER = /[./][a-z]{2}(?:[-_][a-z]{2,4})?[./]/i;

const sampled = new WeakMap<string[], Language[]>();

/** For when there is no index: ripgrep finds the likeliest files, and a small index is built from those. */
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

  const languageOf = languageReader(scope.languages);
  if (!sampled.has(listed)) sampled.set(listed, languagesAmong(listed, languageOf));
  const languages = [...new Set([graph.language, ...sampled.get(listed)!])];
  const words = beginningsOf(query, languages).slice(0, MOST_WORDS);
  const { all, mentions } = queryConcepts(query, graph, languages);
  const terms = all.flatMap(termsOf).filter((term) => !isEveryday(term, graph.language));
  const asked = askedBy(query, graph, mentions).flatMap(({ spellings, synonyms }) => [
    ...spellings,
    ...synonyms.map(({ text }) => text),
  ]);
  const countTerms = (texts: string[]): Promise<Map<string, number>> =>
    count(
      texts.slice(0, MOST_TERMS).map((text) => termPatternOf(text, languages)),
      true,
    );
  const [required, byWord, byTerm, byAsked] = await Promise.all([
    Promise.all(
      query.required.slice(0, MOST_WORDS).map(({ text, regex }) => count([text.trim().split('\n')[0]!], regex)),
    ),
    Promise.all(words.map((word) => count(word.map(markedPatternOf), true))),
    countTerms(terms.map(({ text }) => text)),
    countTerms(asked),
  ]);
  words.forEach((word, at) => {
    const named = listed.filter((path) => nameIn(scope, path).toLowerCase().includes(word[0]!));
    for (const path of named) byWord[at]!.set(path, (byWord[at]!.get(path) ?? 0) + PATH_LINES);
  });
  const likelihood = new Map<string, number>(query.text ? [] : listed.map((path) => [path, 0]));
  for (const counts of [...required, ...byWord, byTerm, byAsked]) {
    const weight = Math.log(1 + (listed.length + 1) / counts.size) * (counts === byTerm ? OTHER_TERMS_WEIGHT : 1);
    for (const [path, lines] of counts)
      likelihood.set(path, (likelihood.get(path) ?? 0) + (weight * lines) / (lines + 1));
  }
  const likeliest = [...likelihood]
    .filter(([path]) => required.every((counts) => counts.has(path)))
    .sort((a, b) => Number(byAsked.has(b[0])) - Number(byAsked.has(a[0])) || b[1] - a[1] || compareText(a[0], b[0]))
    .map(([path]) => path);
  // ripgrep cannot see what is not saved.
  const open = [...buffers.keys()].filter((path) => !statOf(path) || listed.includes(path));

  const index = new SearchIndex(languageOf);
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

/** The languages of an even sample of the files, and of one file in each folder that is named like a language. */
function languagesAmong(listed: string[], languageOf: LanguageReader): Language[] {
  const sorted = listed.toSorted(compareText);
  const step = Math.ceil(sorted.length / SAMPLED_FILES);
  const sample = sorted.filter((_, at) => at % step === 0);
  const translations = groupedBy(sorted, (path) => LANGUAGE_FOLDER.exec(path)?.[0] ?? '');
  for (const paths of [...translations.values()].slice(0, SAMPLED_FILES)) sample.push(paths[paths.length >> 1]!);
  return sample.map((path) => languageOf(path, currentText(path, new Map()) ?? ''));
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
