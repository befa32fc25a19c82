/** Terraphim's published graph ranking, kept exactly, for `terraphim-graph-classic`. */
import type { Concept } from '../glossary/concept';
import type { Graph } from '../glossary/graph';
import { matcherOf } from '../match/graph-matcher';
import type { TermMatch } from '../match/term-matcher';
import { baseName } from '../text/paths';
import type { Query } from './query';
import { queryConcepts } from './query-concepts';
import type { IndexedFile } from './search-index';

/** Every edge's rank is 1 in the published formula. */
const EDGE_RANK = 1;
const TF_IDF_SHARE = 0.3;
const FALLBACK_SCALE = 10;

interface Candidate<T> {
  file: T;
  /** Each ordered pair of consecutive concepts, and how often it occurs: its document rank. */
  edges: Map<string, { ends: Concept[]; count: number }>;
  /** How often each word of the query occurs. */
  counts: number[];
}

/** Collects the matching files one at a time, so that their text need not be kept, and then scores them. */
export class ClassicRanking<T extends IndexedFile> {
  readonly #graph: Graph;
  readonly #words: string[];
  readonly #concepts: Concept[];
  readonly #nodeRanks = new Map<Concept, number>();
  readonly #candidates: Candidate<T>[] = [];

  constructor(query: Query, graph: Graph) {
    const { mentions, matched, all } = queryConcepts(query, graph);
    this.#graph = graph;
    this.#words = spacedWords(query.words);
    this.#concepts = [...(mentions.length ? mentions.map(conceptOf) : matched), ...all.slice(matched.length)];
  }

  add(file: T, text: string): void {
    const title = baseName(file.name).replace(/\.[^.]*$/, '');
    const concepts = [title, text].flatMap((part) => matcherOf(this.#graph).find(part).map(conceptOf));
    const edges: Candidate<T>['edges'] = new Map();
    concepts.slice(1).forEach((second, at) => {
      const ends = [concepts[at]!, second];
      const key = `${ends[0]!.id}\n${second.id}`;
      edges.set(key, { ends, count: (edges.get(key)?.count ?? 0) + 1 });
      for (const end of ends) this.#nodeRanks.set(end, (this.#nodeRanks.get(end) ?? 0) + 1);
    });
    const words = spacedWords(text);
    this.#candidates.push({ file, edges, counts: this.#words.map((word) => words.filter((w) => w === word).length) });
  }

  /** Best first. A file with no edge at the query's concepts is dropped, unless that would drop them all. */
  results(): { file: T; score: number; why: string }[] {
    const all = this.#candidates.map((candidate) => ({ ...candidate, graphScore: this.#graphScore(candidate) }));
    const connected = all.filter(({ graphScore }) => graphScore > 0);
    const kept = connected.length ? connected : all;
    const idfs = this.#words.map((_, word) => Math.log(kept.length / kept.filter(({ counts }) => counts[word]).length));
    return kept
      .map(({ file, counts, graphScore }) => {
        const tfIdf = counts.reduce((sum, count, word) => sum + (count ? count * idfs[word]! : 0), 0);
        const bonus = Math.floor(tfIdf * (connected.length ? TF_IDF_SHARE : FALLBACK_SCALE));
        return { file, score: graphScore + bonus, why: `${graphScore} from the graph's ranks, ${bonus} from TF-IDF.` };
      })
      .sort((a, b) => b.score - a.score || (a.file.path < b.file.path ? -1 : 1));
  }

  #graphScore({ edges }: Candidate<T>): number {
    let score = 0;
    for (const concept of this.#concepts) {
      for (const { ends, count } of edges.values()) {
        if (ends.includes(concept)) score += this.#nodeRanks.get(concept)! + EDGE_RANK + count;
      }
    }
    return score;
  }
}

/** In Terraphim a term has one concept. */
function conceptOf({ terms }: TermMatch): Concept {
  return terms[0]!.concept;
}

function spacedWords(text: string): string[] {
  return text.toLowerCase().match(/\S+/g) ?? [];
}
