/** The labelled sets, pushed to OpenSearch and searched there, beside local search. */
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import path from 'node:path';
import type { Graph } from '../../server/src/core/glossary/graph';
import { parseQuery } from '../../server/src/core/search/query';
import { openSearch } from '../../server/src/services/remote/opensearch/source';
import { Patience } from '../../server/src/services/shared-index/patience';
import { withFolder } from './lsp';
import { percentile } from './measure';
import { DEPTH, graphIn, ndcg, readCorpus, readQuestions, searchOf, type RankingInput, type Table } from './ranking';
import { termQuestions, type Question, type Texts } from './ranking-questions';

const AGENT = path.resolve('dist/terraphim-agent.js');
const MOST_LOSS = 0.03;

/** `url` is a cluster that asks for no credentials. Each set gets an index of its own, which is then deleted. */
export async function benchSharedIndex(url: string, { sets, corpora, graph: folder }: RankingInput): Promise<Table> {
  const graph = graphIn(folder);
  const rows: string[][] = [];
  for (const [name, corpus] of Object.entries(corpora)) {
    const texts = readCorpus(path.join(sets, name), corpus!);
    const trials = {
      [name]: readQuestions(path.join(sets, name)),
      [`${name}, terms`]: termQuestions(graph.concepts, texts),
    };
    const index = `lens-bench-${randomUUID()}`;
    try {
      await withFolder(texts, async (cwd) => {
        execFileSync(process.execPath, [AGENT, 'index', 'push', '--url', url, '--index', index, '--repo', name], {
          cwd,
        });
      });
      for (const [set, questions] of Object.entries(trials))
        if (questions.length > 0) rows.push([set, ...(await compare(questions, texts, graph, url, index))]);
    } finally {
      await fetch(new URL(index, url), { method: 'DELETE' });
    }
  }
  return { header: ['nDCG@10', 'Queries', 'Local', 'OpenSearch', 'Median time', `Within ${MOST_LOSS}`], rows };
}

async function compare(questions: Question[], texts: Texts, graph: Graph, location: string, index: string) {
  const searchLocally = searchOf(texts, graph);
  const haystack = { service: 'OpenSearch' as const, location, parameters: { index } };
  // A node with a small heap refuses a request now and then.
  const patience = new Patience(console.error, new AbortController().signal);
  const times: number[] = [];
  let [local, shared] = [0, 0];
  for (const question of questions) {
    local += ndcg(await searchLocally(question, 'terraphim-graph'), question) / questions.length;
    const query = parseQuery(question.text);
    const start = performance.now();
    const { lookups } = openSearch.plan(haystack, {
      query,
      graph,
      text: query.text,
      needles: [],
      filters: {},
      page: 1,
      limit: DEPTH + question.excluded.length,
    });
    const { documents } = await patience.retrying(() => lookups[0]!.run(undefined));
    times.push(performance.now() - start);
    shared +=
      ndcg(
        documents.map((document) => document.path!),
        question,
      ) / questions.length;
  }
  const verdict = local - shared <= MOST_LOSS ? 'met' : 'MISSED';
  return [
    `${questions.length}`,
    local.toFixed(3),
    shared.toFixed(3),
    `${percentile(times, 0.5).toFixed(0)} ms`,
    verdict,
  ];
}
