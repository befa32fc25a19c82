import { detached } from './detached';

const MOST_WORDS = 20_000;

/** Caches a function's result for each word. It is called too often to afford an LRU's bookkeeping. */
export function byWord<T>(find: (word: string) => T): (word: string) => T {
  const known = new Map<string, T>();
  return (word) => {
    const found = known.get(word);
    if (found !== undefined || known.has(word)) return found as T;
    if (known.size >= MOST_WORDS) known.clear();
    const copy = detached(word);
    const answer = find(copy);
    known.set(copy, answer);
    return answer;
  };
}
