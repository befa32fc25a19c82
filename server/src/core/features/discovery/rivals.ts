/** Two terms can take a mention from each other only if they share a word, as "credit note" and "note" do. */
import { hasCjk } from '../../text/cjk';
import { foldCase } from '../../text/fold';

/** This many letters at a word's start stay the same in nearly all its forms. */
const STEADY_LETTERS = 3;

/** The starts of the terms' words. Where words are not spaced, each character may be one. */
export function wordStartsOf(terms: readonly string[]): string[] {
  const words = foldCase(terms.join(' ')).match(/[\p{L}\p{Nd}]+/gu) ?? [];
  return words.flatMap((word) => (hasCjk(word) ? [...word] : word.slice(0, STEADY_LETTERS)));
}

/** Sorts the items into a few groups, so that no two items of a group share a word. */
export function apartFromRivals<T>(items: readonly T[], termsOf: (item: T) => string[]): T[][] {
  const groups: { members: T[]; starts: Set<string> }[] = [];
  for (const item of items) {
    const starts = wordStartsOf(termsOf(item));
    let group = groups.find((other) => !starts.some((start) => other.starts.has(start)));
    if (!group) groups.push((group = { members: [], starts: new Set() }));
    group.members.push(item);
    for (const start of starts) group.starts.add(start);
  }
  return groups.map(({ members }) => members);
}
