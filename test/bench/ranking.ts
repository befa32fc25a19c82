/** nDCG@10 of every relevance function, through the product's own code, beside MiniSearch with its defaults. */
import MiniSearch from 'minisearch';
import fs from 'node:fs';
import path from 'node:path';
import { buildGraph, type Graph } from '../../server/src/core/glossary/graph';
import { parseGraphFile } from '../../server/src/core/glossary/graph-file';
import { titleOf } from '../../server/src/core/search/fields';
import { parseQuery } from '../../server/src/core/search/query';
import { SearchIndex } from '../../server/src/core/search/search-index';
import { readTextFile } from '../../server/src/host/disk';
import { RELEVANCE_FUNCTIONS, type RelevanceFunction } from '../../server/src/project/role';
import { runQuery } from '../../server/src/services/search/run-query';
import type { Question, Texts } from './ranking-questions';

export interface RankingInput {
  /** A folder of sets, or one set: `queries.jsonl`, `qrels.tsv` and, if not all of the corpus counts, `files.txt`. */
  sets: string;
  /** Each set's corpus folder, by the set's name. */
  corpora: Record<string, string | undefined>;
  /** A folder of concept files. */
  graph: string;
}

export interface Table {
  header: string[];
  rows: string[][];
}

export interface RankingTable extends Table {
  /** Whether `terraphim-graph` reaches the target, for each set that was scored. */
  met: Record<string, boolean>;
}

export const DEPTH = 10;
const TARGET_LEAD = 0.07;
const PEER = 'MiniSearch, defaults';

export async function benchRanking({ sets, corpora, graph: graphFolder }: RankingInput): Promise<RankingTable> {
  const graph = graphIn(graphFolder);
  const rankers = [...RELEVANCE_FUNCTIONS, PEER];
  const table: RankingTable = {
    header: ['nDCG@10'],
    rows: [...rankers, `terraphim-graph's lead (target ${TARGET_LEAD})`].map((name) => [name]),
    met: {},
  };
  const folders = [sets, ...fs.readdirSync(sets).map((name) => path.join(sets, name))];
  for (const set of folders.filter((folder) => fs.existsSync(path.join(folder, 'queries.jsonl')))) {
    const name = path.basename(set);
    const corpus = corpora[name];
    const questions = readQuestions(set);
    table.header.push(`${name} (${questions.length} queries)`);
    if (!corpus || !fs.existsSync(corpus)) {
      for (const row of table.rows) row.push('skipped: no corpus');
      continue;
    }
    const scores = await scoreSet(readCorpus(set, corpus), questions, graph);
    const lead = scores.get('terraphim-graph')! - scores.get(PEER)!;
    [...rankers.map((ranker) => scores.get(ranker)!), lead].forEach((value, row) =>
      table.rows[row]!.push(value.toFixed(3)),
    );
    table.met[name] = lead >= TARGET_LEAD;
  }
  return table;
}

export function graphIn(folder: string): Graph {
  const names = filesBelow(folder).filter((name) => name.endsWith('.md'));
  return buildGraph(names.map((name) => parseGraphFile(name, readTextFile(path.join(folder, name)))));
}

/** Indexes the texts. The function gives the names of a question's first results. */
export function searchOf(texts: Texts, graph: Graph) {
  const index = new SearchIndex();
  // Under a root of their own, so that none is taken for a file of the graph.
  for (const [name, text] of texts) index.set({ path: `/${name}`, name }, text);
  const searchable = { index, graph, textOf: (file: string) => texts.get(file.slice(1)) };
  return async ({ text, excluded }: Question, relevance: RelevanceFunction): Promise<string[]> => {
    const options = { relevance, concepts: [], offset: 0, limit: DEPTH + excluded.length };
    const { files } = await runQuery(searchable, parseQuery(text), options);
    return files.map((file) => file.path.slice(1));
  };
}

async function scoreSet(texts: Texts, questions: Question[], graph: Graph): Promise<Map<string, number>> {
  const search = searchOf(texts, graph);
  const peer = new MiniSearch({ fields: ['title', 'text'] });
  for (const [name, text] of texts) peer.add({ id: name, title: titleOf(name, text), text });
  const scores = new Map<string, number>();
  for (const question of questions) {
    const record = (ranker: string, names: string[]) =>
      scores.set(ranker, (scores.get(ranker) ?? 0) + ndcg(names, question) / questions.length);
    record(
      PEER,
      peer.search(question.text).map(({ id }) => id),
    );
    for (const relevance of RELEVANCE_FUNCTIONS) record(relevance, await search(question, relevance));
  }
  return scores;
}

export function ndcg(names: string[], { excluded, gains }: Question): number {
  const discounted = (values: number[]) =>
    values.slice(0, DEPTH).reduce((sum, gain, rank) => sum + gain / Math.log2(rank + 2), 0);
  const found = names.filter((name) => !excluded.includes(name)).map((name) => gains.get(name) ?? 0);
  return discounted(found) / discounted([...gains.values()].sort((a, b) => b - a));
}

export function readQuestions(set: string): Question[] {
  const judgements = linesOf(path.join(set, 'qrels.tsv')).map((line) => line.split('\t'));
  return linesOf(path.join(set, 'queries.jsonl'))
    .map((line) => JSON.parse(line))
    .map(({ _id, text, metadata }) => {
      const relevant = judgements.filter(([query, , gain]) => query === _id && Number(gain) > 0);
      const gains = new Map(relevant.map(([, name, gain]) => [name!, Number(gain)]));
      return { text, excluded: metadata?.exclude ?? [], gains };
    })
    .filter(({ gains }) => gains.size > 0);
}

export function readCorpus(set: string, corpus: string): Texts {
  const list = path.join(set, 'files.txt');
  const names = fs.existsSync(list) ? linesOf(list) : filesBelow(corpus);
  return new Map(names.map((name) => [name, fs.readFileSync(path.join(corpus, name), 'utf8')]));
}

function filesBelow(folder: string): string[] {
  return fs
    .readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => fs.statSync(path.join(folder, name)).isFile())
    .map((name) => name.replaceAll('\\', '/'));
}

function linesOf(file: string): string[] {
  return readTextFile(file).split(/\r?\n/).filter(Boolean);
}
