import { Argument, Command } from 'commander';
import spec from 'commonmark-spec';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { benchAuthorsLinks } from './authors-links';
import { benchCheck, benchValeStyle } from './check';
import { benchCode } from './code';
import { benchDiagnostics, benchLargeGraph, benchReferences } from './editing';
import { benchGrowth, benchIdle } from './growth';
import { benchHook } from './hook';
import { largeGraph } from './large-graph';
import { benchMatcher } from './matcher';
import type { Row } from './measure';
import { benchNeverLinked } from './never-linked';
import { benchPeakMemory } from './peak-memory';
import { benchPushAgain } from './push-again';
import { benchRanking } from './ranking';
import { benchGlossary } from './ranking-glossary';
import { benchReport } from './report';
import { benchSearch } from './search';
import { benchSharedIndex } from './shared-index';

const PARTS = [
  'matcher',
  'completion',
  'diagnostics',
  'references',
  'memory',
  'search',
  'check',
  'vale-style',
  'code',
  'report',
  'hook',
  'growth',
  'links',
  'shared-index',
  'ranking',
  'terms',
];

const program = new Command('npm run bench --')
  .addArgument(new Argument('[parts...]', 'by default all').choices(PARTS))
  .option('--graph <folder>', 'a graph of some hundred terms', 'templates/frontend/kg')
  .option('--prose <folder>', 'Markdown pages to find terms in; by default the CommonMark specification')
  .option('--vale-style <folder>', 'a style of Vale, whose substitution rules are checked beside Vale itself')
  .option('--vale-pages <folder>', 'the Markdown pages to hold to that style', 'docs')
  .option('--code <folder>', 'a code base to check; by default our own', 'server/src')
  .option('--release <file>', 'the terraphim-agent.js of release 1.0, as the peer of a check over code')
  .option('--linked <folder...>', "Hugo or Sphinx projects whose authors' links are to be found again", [])
  .option('--reported <folder...>', 'projects with a glossary, to measure the report and the peak memory on too', [])
  .option('--misses', 'lists the links that were not found again, and the terms whose first result is wrong', false)
  .option('--opensearch <url>', 'a cluster to push the labelled sets to, for the shared index')
  .option('--pushed <files>', 'how many seeded files to push to that cluster, and push again', Number, 100_000)
  .option('--ranking <folder>', 'labelled queries: a folder for each set, with queries.jsonl and qrels.tsv')
  .option('--corpus <set=folder...>', "each set's documents", [])
  .option('--terms <project=glossary...>', "projects to search for a glossary's terms and synonyms", [])
  .option('--translated <folder>', "a checkout of CNCF's glossary, to search its translations for the English terms")
  .action(main);

void program.parseAsync();

async function main(picked: string[], options): Promise<void> {
  const wants = (part: string) => picked.length === 0 || picked.includes(part);
  const graph = new Map([...markdownIn(options.graph)].map(([name, text]) => [`kg/${name}`, text]));
  const pages = options.prose ? [...markdownIn(options.prose).values()] : Array(5).fill(spec.text);
  const large = largeGraph();
  const marksman = spawnSync('marksman', ['--version']).status === 0 ? 'marksman' : undefined;

  const rows: Row[] = [];
  if (wants('completion')) rows.push(...(await benchLargeGraph(large.files, large.names, marksman)));
  if (wants('diagnostics')) rows.push(...(await benchDiagnostics(graph, large.files, pages)));
  if (wants('references')) rows.push(...(await benchReferences()));
  if (wants('memory')) rows.push(...(await benchPeakMemory(options.reported)));
  if (wants('search')) rows.push(...(await benchSearch()));
  if (wants('check')) rows.push(...(await benchCheck(graph, options.prose ? pages : sectionsOf(pages.slice(0, 2)))));
  if (wants('vale-style') && options.valeStyle)
    rows.push(await benchValeStyle(options.valeStyle, markdownIn(options.valePages)));
  if (wants('code')) rows.push(...(await benchCode(graph, options.code, options.release)));
  if (wants('report')) rows.push(...(await benchReport(options.reported)));
  if (wants('hook')) rows.push(...benchHook(graph));
  if (wants('growth')) rows.push(...(await benchGrowth()), ...(await benchIdle()));
  for (const project of wants('links') ? options.linked : [])
    rows.push(...(await benchAuthorsLinks(project, options.misses)), ...(await benchNeverLinked(project)));
  if (wants('shared-index') && options.opensearch) rows.push(await benchPushAgain(options.opensearch, options.pushed));
  // Last, since the peers leave gigabytes for the collector.
  if (wants('matcher')) rows.unshift(benchMatcher('small', graph, pages), benchMatcher('large', large.files, pages));
  printTable(
    ['Work', 'Ours', 'Peer', 'Ratio', 'Target', ''],
    rows.map(({ work, ours, peer, ratio, target, met }) => [work, ours, peer, ratio, target, verdict(met)]),
  );

  if (wants('vale-style') && !options.valeStyle) console.log("Vale's style is skipped: give --vale-style.");
  if (wants('links') && options.linked.length === 0) console.log("The authors' links are skipped: give --linked.");
  if (wants('shared-index')) await printSharedIndex(options);
  if (wants('ranking')) await printRanking(options);
  if (wants('terms')) await printTerms(options);
}

async function printTerms({ terms, translated, misses }): Promise<void> {
  if (terms.length === 0 && !translated) return console.log('Terms are skipped: give --terms or --translated.');
  const projects = terms.map((pair: string) => pair.split(/=(.*)/));
  const { header, rows } = await benchGlossary({ projects, translated, showsMisses: misses });
  printTable(header, rows);
}

async function printRanking(options): Promise<void> {
  if (!options.ranking) return console.log('Ranking is skipped: give --ranking and --corpus.');
  const corpora = Object.fromEntries(options.corpus.map((pair: string) => pair.split(/=(.*)/)));
  const table = await benchRanking({ sets: options.ranking, corpora, graph: options.graph });
  printTable(table.header, table.rows);
  for (const [set, met] of Object.entries(table.met)) console.log(`${set}: ${verdict(met)}`);
}

function verdict(met?: boolean): string {
  return met === undefined ? '' : met ? 'met' : 'MISSED';
}

async function printSharedIndex({ opensearch, ranking: sets, corpus, graph }): Promise<void> {
  if (!opensearch || !sets)
    return console.log('Ranking in the shared index is skipped: give --opensearch, --ranking and --corpus.');
  const corpora = Object.fromEntries(corpus.map((pair: string) => pair.split(/=(.*)/)));
  const { header, rows } = await benchSharedIndex(opensearch, { sets, corpora, graph });
  printTable(header, rows);
}

function markdownIn(folder: string): Map<string, string> {
  const names = fs.readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.md'));
  return new Map(names.sort().map((name) => [name, fs.readFileSync(path.join(folder, name), 'utf8')]));
}

/** A docs folder has many short pages. */
function sectionsOf(pages: string[]): string[] {
  return pages.flatMap((page) => page.split(/(?<=\n\n)(?=## [A-Z][a-z]+(?: .*)?\n\n)/));
}

function printTable(header: string[], rows: string[][]): void {
  if (rows.length === 0) return;
  const widths = header.map((title, column) => Math.max(3, title.length, ...rows.map((row) => row[column]!.length)));
  const line = (cells: string[]) => `| ${cells.map((cell, column) => cell.padEnd(widths[column]!)).join(' | ')} |`;
  console.log(['', line(header), line(widths.map((width) => '-'.repeat(width))), ...rows.map(line), ''].join('\n'));
}
