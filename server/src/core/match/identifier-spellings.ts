/**
 * Matches terms in the names in code. Those are written in ASCII, and in the glossary's language even if the comments
 * are in another.
 */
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

/** The match that covers all of `words`, which are some of the words of a name. */
export function wholeInName(words: string, graph: Graph): TermMatch | undefined {
  const match = matcherOf(graph).whole(words);
  if (match && !isAvoided(match)) return match;
  const other = inOtherSpelling(words, graph);
  // A team that writes "Größe", and avoids "Groesse", has no other way to write it in code.
  return other && (!match || !isAvoided(other)) ? other : match;
}

function inOtherSpelling(words: string, graph: Graph): TermMatch | undefined {
  const spellings = spellingsOf(graph);
  // "Koerbe" is a form of `Korb`, which itself has no umlaut.
  const find = (matcher: TermMatcher): TermMatch | undefined => matcher.whole(withUmlauts(words));
  const match = spellings && (spellings.matcher.whole(words) ?? find(spellings.matcher));
  if (match) return { ...match, terms: match.terms.map((term) => spellings.originals.get(term)!) };
  return graph.language.inflection && find(matcherOf(graph));
}

function isAvoided({ terms }: TermMatch): boolean {
  return terms[0]!.kind === 'avoided';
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
    // Each term is copied, since what a language works out about a term is cached by the term's identity.
    for (const text of language === graph.language ? texts : [term.text, ...texts])
      originals.set({ ...term, text, key: termKey(text) }, term);
  }
  const terms = [...originals.keys()].filter(({ kind, key }) => kind !== 'avoided' || !preferred.has(key));
  const ignored = graph.ignoredTerms.flatMap((text) => [text, ...asciiSpellingsOf(text)]);
  known.set(graph, terms.length > 0 ? { matcher: new TermMatcher(terms, ignored, language), originals } : undefined);
  return known.get(graph);
}
