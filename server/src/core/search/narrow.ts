import type { SearchIndex } from './search-index';
import { isUnspaced } from './tokens';

/** Each run costs a pass over every word, and a few runs already rule out most files. */
const MOST_RUNS = 4;

/** Marks the files that may contain all these texts, even in the middle of words. Only those need to be read. */
export function mayHold(index: SearchIndex, texts: readonly string[]): Uint8Array {
  const runs = texts.flatMap(
    (text) =>
      text
        .normalize('NFKC')
        .toLowerCase()
        .match(/[a-z0-9]+|\p{L}/gu) ?? [],
  );
  const selective = [...new Set(runs)].filter((run) => /^[a-z0-9]{2}/.test(run) || isUnspaced(run));
  const possible = new Uint8Array(index.files.length).fill(1);
  for (const run of selective.sort((a, b) => b.length - a.length).slice(0, MOST_RUNS)) {
    const holds = new Uint8Array(possible.length);
    for (const file of index.find([{ ids: index.words.containing(run), gap: 1 }]).files) holds[file] = 1;
    holds.forEach((held, file) => (possible[file]! &= held));
  }
  return possible;
}
