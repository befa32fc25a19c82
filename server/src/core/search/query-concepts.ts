import type { Concept } from '../glossary/concept';
import type { Graph } from '../glossary/graph';
import { languageOf } from '../language/index';
import type { Language } from '../language/language';
import { matcherOf } from '../match/graph-matcher';
import { findInIdentifiers } from '../match/identifiers';
import type { TermMatch } from '../match/term-matcher';
import { overlaps } from '../text/span';
import type { Query } from './query';
import { triggeredConcepts } from './triggers';

/** What a graph makes of a query. */
export interface QueryConcepts {
  /** The graph's terms in the query, faint ones too. */
  mentions: TermMatch[];
  /** The concepts of those terms or, if there are none, those whose `trigger::` fits. */
  matched: Concept[];
  /** `matched`, then the pinned ones. */
  all: Concept[];
}

interface GraphFacts {
  pinned: Concept[];
  files: Set<string>;
  /** The language of each concept whose source states one. */
  languages: Map<Concept, Language>;
  sourceLanguages: Language[];
}

const graphFacts = new WeakMap<Graph, GraphFacts>();

/**
 * Finds the concepts in a query. Terms are inflected in their source's language, or else in the graph's and in
 * `others`.
 */
export function queryConcepts(query: Query, graph: Graph, others: readonly Language[] = []): QueryConcepts {
  const whole = termsIn(query.words, graph, others);
  const inner = findInIdentifiers(query.words, graph).filter((match) => !whole.some((other) => overlaps(match, other)));
  const mentions = [...whole, ...inner].sort((a, b) => a.start - b.start);
  const matched = mentions.length
    ? [...new Set(mentions.flatMap(({ terms }) => terms.map((term) => term.concept)))]
    : triggeredConcepts(query.words, graph);
  return { mentions, matched, all: query.text ? [...new Set([...matched, ...factsOf(graph).pinned])] : [] };
}

function termsIn(text: string, graph: Graph, others: readonly Language[]): TermMatch[] {
  const { languages, sourceLanguages } = factsOf(graph);
  const general = [graph.language, ...others];
  const found = [...new Set([...general, ...sourceLanguages])].flatMap((language) =>
    matcherOf(graph.inLanguage(language))
      .find(text)
      .flatMap((match) => {
        const terms = match.terms.filter(({ concept }) =>
          languages.has(concept) ? languages.get(concept) === language : general.includes(language),
        );
        return terms.length > 0 ? { ...match, terms } : [];
      }),
  );
  const longest: TermMatch[] = [];
  for (const match of found.sort((a, b) => a.start - b.start || b.end - a.end)) {
    const last = longest.at(-1);
    if (!last || last.end <= match.start) longest.push(match);
    else if (last.start === match.start && last.end === match.end)
      last.terms = [...new Map([...match.terms, ...last.terms].map((term) => [term.concept, term])).values()];
  }
  return longest;
}

/** The language that the config gives a concept's source. */
export function statedLanguageOf(concept: Concept, graph: Graph): Language | undefined {
  return factsOf(graph).languages.get(concept);
}

/** The files that define the graph. */
export function glossaryFiles(graph: Graph): ReadonlySet<string> {
  return factsOf(graph).files;
}

function factsOf(graph: Graph): GraphFacts {
  if (!graphFacts.has(graph)) {
    const languages = new Map<Concept, Language>();
    for (const { language, concepts } of graph.table.files)
      for (const concept of language ? concepts : []) languages.set(graph.counterpart(concept)!, languageOf(language!));
    graphFacts.set(graph, {
      languages,
      sourceLanguages: [...new Set(languages.values())],
      pinned: graph.concepts.filter((concept) => concept.pinned),
      files: new Set(graph.concepts.flatMap(({ sources }) => sources.map(({ path }) => path))),
    });
  }
  return graphFacts.get(graph)!;
}
