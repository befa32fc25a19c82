import { termIndexOf } from '../features/completion/term-index';
import type { Graph } from '../glossary/graph';
import { isListed } from '../glossary/terms';
import { matcherOf } from '../match/graph-matcher';
import { termKey } from '../text/fold';
import { LONGEST_QUERY, parseQuery } from './query';

export interface QueryCompletion {
  term: string;
  concept: string;
  /** The whole query once the term is accepted. */
  query: string;
}

const MOST_COMPLETIONS = 8;
const FEWEST_LETTERS = 2;
const LONGEST_TERM_IN_WORDS = 5;

/** The terms that finish the end of a query. Unlike in prose, everyday words are offered too: the user is asking. */
export function completeQuery(source: string, graph: Graph): QueryCompletion[] {
  if (source.length > LONGEST_QUERY) return [];
  const { words, required } = parseQuery(source);
  const starts = Array.from(words.matchAll(/\S+/g), ({ index }) => index).slice(-LONGEST_TERM_IN_WORDS);
  // Only the longest phrase that begins a term is used, so that "screen re" is not completed as "screen render".
  for (const start of starts) {
    const typed = source.slice(start);
    const key = termKey(typed);
    const inSyntax = typed !== words.slice(start) || required.some(({ end }) => end > start);
    if (inSyntax || key.length < FEWEST_LETTERS || graph.language.isFunctionWord(key.trim())) continue;
    const completions = new Map<string, QueryCompletion>();
    let known = false;
    for (const term of termIndexOf(graph).startingWith(key)) {
      known = true;
      if (term.key === key || completions.has(term.key) || !isListed(term) || !matcherOf(graph).whole(term.text))
        continue;
      completions.set(term.key, {
        term: term.text,
        concept: term.concept.name,
        query: source.slice(0, start) + term.text,
      });
      if (completions.size === MOST_COMPLETIONS) break;
    }
    if (known) return [...completions.values()];
  }
  return [];
}
