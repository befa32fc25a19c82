/** The names in code are written in ASCII, and in the glossary's language whatever that of the comments is. */
import type { Term } from '../glossary/concept';
import type { Graph } from '../glossary/graph';
import { termKey } from '../text/fold';
import { asciiSpellingsOf, withUmlauts } from '../text/latin-spellings';
import { matcherOf } from './graph-matcher';
import { TermMatcher, type TermMatch } from './term-matcher';

interface Spellings {
  matcher: TermMatcher;
  originals: Map<Term, Term>;
}

const known = new WeakMap<Graph, Spellings | undefined>();

/** The match that is all of these words of a name. */
export function wholeInName(words: string, graph: Graph): TermMatch | undefined {
  const spellings = spellingsOf(graph);
  const match = matcherOf(graph).whole(words);
  // A team that writes "Größe", and avoids "Groesse", has no other way to write it in code.
  if (!spellings || (match && match.terms[0]!.kind !== 'avoided')) return match;
  const other = spellings.matcher.whole(words) ?? spellings.matcher.whole(withUmlauts(words));
  if (!other || (match && other.terms[0]!.kind === 'avoided')) return match;
  return { ...other, terms: other.terms.map((term) => spellings.originals.get(term)!) };
}

function spellingsOf(graph: Graph): Spellings | undefined {
  if (known.has(graph)) return known.get(graph);
  const language =
    graph.language.inflection || !graph.whole.language.inflection ? graph.language : graph.whole.language;
  const originals = new Map<Term, Term>();
  const preferred = new Set<string>();
  for (const term of graph.terms) {
    const texts = asciiSpellingsOf(term.text);
    if (term.kind !== 'avoided') for (const text of texts) preferred.add(termKey(text));
    // Each is a copy, since a term keeps what one language found out about it.
    for (const text of language.inflection ? [term.text, ...texts] : texts)
      originals.set({ ...term, text, key: termKey(text) }, term);
  }
  const terms = [...originals.keys()].filter(({ kind, key }) => kind !== 'avoided' || !preferred.has(key));
  const ignored = graph.ignoredTerms.flatMap((text) => [text, ...asciiSpellingsOf(text)]);
  known.set(graph, terms.length > 0 ? { matcher: new TermMatcher(terms, ignored, language), originals } : undefined);
  return known.get(graph);
}
