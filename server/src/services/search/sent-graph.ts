/** What search needs of a graph, in a form that can be sent to its thread. */
import type { GraphFile } from '../../core/glossary/formats/format';
import { buildGraph, type Graph } from '../../core/glossary/graph';
import { languageOf } from '../../core/language/index';
import { statedLanguageOf } from '../../core/search/query-concepts';
import { groupedBy } from '../../core/text/groups';

export interface SentGraph {
  /** As JSON: one file for each language that a source has. */
  files: string;
  ignoredTerms: readonly string[];
  language: string;
}

export function toSend(graph: Graph): SentGraph {
  const byLanguage = groupedBy(graph.concepts, (concept) => statedLanguageOf(concept, graph)?.code ?? '');
  const files = [...byLanguage].map(([code, concepts]) => ({ path: code, language: code || undefined, concepts }));
  return { files: JSON.stringify(files), ignoredTerms: graph.ignoredTerms, language: graph.language.code };
}

export function graphFrom({ files, ignoredTerms, language }: SentGraph): Graph {
  return buildGraph(JSON.parse(files) as GraphFile[], ignoredTerms, languageOf(language));
}
