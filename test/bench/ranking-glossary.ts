/** What a glossary adds to search: on the sets that a script makes, beside BM25F alone and ripgrep. */
import { rgPath } from '@vscode/ripgrep';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { buildGraph, type Graph } from '../../server/src/core/glossary/graph';
import { parseGraphFile } from '../../server/src/core/glossary/graph-file';
import { languageOf } from '../../server/src/core/language/index';
import { titleOf } from '../../server/src/core/search/fields';
import { listFiles } from '../../server/src/host/ripgrep';
import { DEPTH, graphIn, ndcg, searchOf, type Table } from './ranking';
import {
  literalTermQuestions,
  synonymQuestions,
  termQuestions,
  translationQuestions,
  type Question,
  type Texts,
} from './ranking-questions';

export interface GlossaryInput {
  /** A project's folder, and a folder of concept files to search it with. */
  projects: [project: string, glossary: string][];
  /** A checkout of CNCF's glossary, or any site with a page for each term in `content/<language>/`. */
  translated?: string;
  showsMisses: boolean;
}

interface Trial {
  folder: string;
  texts: Texts;
  graph: Graph;
  questions: Question[];
}

const RANKERS = ['terraphim-graph', 'bm25f', 'ripgrep'] as const;

export async function benchGlossary({ projects, translated, showsMisses }: GlossaryInput): Promise<Table> {
  const rows: string[][] = [];
  for (const [folder, glossary] of projects) {
    const [texts, graph] = [await textsIn(folder), graphIn(glossary)];
    const names = graph.concepts.map(({ name, trueSynonyms }) => [name, ...trueSynonyms]);
    const sets = {
      Terms: termQuestions(graph.concepts, texts),
      'Literal terms': literalTermQuestions(graph.concepts, texts),
      Synonyms: synonymQuestions(names, texts),
    };
    for (const [set, questions] of Object.entries(sets))
      rows.push(await rowOf(`${set}, ${path.basename(folder)}`, [{ folder, texts, graph, questions }], showsMisses));
  }
  if (translated) rows.push(await rowOf('Translations', await translationTrials(translated), showsMisses));
  return { header: ['Right first / in three / nDCG@10', 'Queries', ...RANKERS], rows };
}

/** Each language's pages are searched for the English titles, with those pages as the glossary. */
async function translationTrials(site: string): Promise<Trial[]> {
  const content = path.join(site, 'content');
  const english = await textsIn(path.join(content, 'en'));
  const trials: Trial[] = [];
  for (const language of fs.readdirSync(content).filter((name) => name !== 'en')) {
    const folder = path.join(content, language);
    const texts = await textsIn(folder);
    const pages = [...texts].filter(([name]) => /^[a-z][^/]*\.md$/.test(name) && english.has(name));
    const files = pages.map(([name, text]) => parseGraphFile(`/${name}`, text, undefined, undefined, language));
    const title = (name: string, among: Texts) => titleOf(name, among.get(name)!).replace(/\s*[(（].*/, '');
    const names = pages.map(([name]) => [title(name, english), title(name, texts)]);
    const graph = buildGraph(files, [], languageOf(language));
    trials.push({ folder, texts, graph, questions: translationQuestions(names, texts) });
  }
  return trials;
}

async function rowOf(set: string, trials: Trial[], showsMisses: boolean): Promise<string[]> {
  const count = trials.reduce((sum, { questions }) => sum + questions.length, 0);
  const sums = RANKERS.map(() => ({ first: 0, inThree: 0, ndcg: 0 }));
  for (const { folder, texts, graph, questions } of trials) {
    const search = searchOf(texts, graph);
    for (const question of questions) {
      for (const [at, ranker] of RANKERS.entries()) {
        const names = ranker === 'ripgrep' ? byRipgrep(folder, question.text) : await search(question, ranker);
        const counted = names.filter((name) => !question.excluded.includes(name)).slice(0, DEPTH);
        const place = counted.findIndex((name) => question.gains.has(name));
        sums[at]!.first += Number(place === 0);
        sums[at]!.inThree += Number(place >= 0 && place < 3);
        sums[at]!.ndcg += ndcg(names, question);
        if (showsMisses && at === 0 && place !== 0)
          console.log(
            `${set}: “${question.text}” gives ${counted[0]}, not ${[...question.gains.keys()][0]} (${folder})`,
          );
      }
    }
  }
  const percent = (sum: number) => `${((100 * sum) / count).toFixed(1)}%`;
  const cells = sums.map((sum) => `${percent(sum.first)} / ${percent(sum.inThree)} / ${(sum.ndcg / count).toFixed(3)}`);
  return [set, `${count}`, ...cells.map((cell) => (count > 0 ? cell : ''))];
}

/** ripgrep has no order, so the files with the most matches come first. */
function byRipgrep(folder: string, text: string): string[] {
  const args = ['--no-config', '--hidden', '--count-matches', '--null', '--ignore-case', '--fixed-strings', '--', text];
  const { stdout } = spawnSync(rgPath, [...args, '.'], { cwd: folder, encoding: 'utf8', maxBuffer: Infinity });
  return Array.from(stdout.matchAll(/^\.[\\/](.*)\0(\d+)/gm), ([, name, count]) => ({
    name: name!,
    count: Number(count),
  }))
    .sort((a, b) => b.count - a.count || (a.name < b.name ? -1 : 1))
    .map(({ name }) => name.replaceAll('\\', '/'));
}

async function textsIn(folder: string): Promise<Texts> {
  const files = (await listFiles(path.resolve(folder))).sort();
  const read = (file: string) =>
    [path.relative(folder, file).replaceAll('\\', '/'), fs.readFileSync(file, 'utf8')] as const;
  return new Map(files.map(read).filter(([, text]) => !text.includes('\0')));
}
