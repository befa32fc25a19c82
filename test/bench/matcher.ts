import { AhoCorasick as Monyone } from '@monyone/aho-corasick';
import { AhoCorasick as MonyoneFast } from '@monyone/aho-corasick/fast';
import { AhoCorasick as MonyoneGreedyFast } from '@monyone/aho-corasick/greedy/fast';
import Classic from 'ahocorasick';
import ModernFast from 'modern-ahocorasick/fast';
import { buildGraph } from '../../server/src/core/glossary/graph';
import { parseGraphFile } from '../../server/src/core/glossary/graph-file';
import { matcherOf } from '../../server/src/core/match/graph-matcher';
import { percentile, type Row } from './measure';

/** Each matcher runs for this long. The first half warms it up. */
const RUN_MS = 2000;
const TARGET = 3;

/** The peers get lower-case terms and text for nothing, and check neither word edges nor plurals. */
const PEERS: Record<string, (terms: string[]) => (text: string) => unknown[]> = {
  '@monyone/aho-corasick': (terms) => bound(new Monyone(terms), 'matchInText'),
  '@monyone/aho-corasick/fast': (terms) => bound(new MonyoneFast(terms), 'matchInText'),
  '@monyone/aho-corasick/greedy/fast': (terms) => bound(new MonyoneGreedyFast(terms), 'matchInText'),
  'modern-ahocorasick/fast': (terms) => bound(new ModernFast(terms), 'search'),
  ahocorasick: (terms) => bound(new Classic(terms), 'search'),
};

const bound = (matcher, method: string) => matcher[method].bind(matcher);

export function benchMatcher(label: string, files: Map<string, string>, pages: string[]): Row {
  const graph = buildGraph([...files].map(([name, text]) => parseGraphFile(`/${name}`, text)));
  const matcher = matcherOf(graph);
  const terms = [...new Set(graph.terms.map(({ text }) => text.toLowerCase()))];
  const lowerCase = pages.map((page) => page.toLowerCase());
  const ours = speedOf((page) => matcher.find(page), pages);
  const [peer, speed] = Object.entries(PEERS)
    .map(([name, build]): [string, number] => [name, speedOf(build(terms), lowerCase)])
    .sort((a, b) => b[1] - a[1])[0]!;
  return {
    work: `Find terms in prose, ${label}`,
    ours: `${ours.toFixed(0)} MB/s`,
    peer: `${speed.toFixed(0)} MB/s (${peer})`,
    ratio: `${(ours / speed).toFixed(1)}× faster`,
    target: `${TARGET}× faster`,
    met: ours / speed >= TARGET,
  };
}

function speedOf(find: (page: string) => unknown[], pages: string[]): number {
  const bytes = pages.reduce((sum, page) => sum + Buffer.byteLength(page), 0);
  globalThis.gc!();
  const times = [];
  for (const until = performance.now() + RUN_MS; performance.now() < until || times.length < 4;) {
    const start = performance.now();
    if (pages.reduce((found, page) => found + find(page).length, 0) === 0) throw new Error('A matcher found nothing.');
    times.push(performance.now() - start);
  }
  return bytes / 1000 / percentile(times.slice(times.length / 2), 0.5);
}
