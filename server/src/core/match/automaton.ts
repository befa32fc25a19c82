import { isSpaceAt } from '../text/characters';
import { scriptAt } from '../text/cjk';
import type { Span } from '../text/span';
import { grown, isJoinerAt, Vocabulary } from './vocabulary';

const ROOT = 0;

/** What an automaton is built from. The patterns are numbered as they are added, and their text is not kept. */
export class Patterns {
  readonly vocabulary = new Vocabulary();
  count = 0;
  #steps = new Int32Array(1024);
  #length = 0;

  /** The steps of all patterns in a row, with a 0 after each pattern. */
  get steps(): Int32Array {
    return this.#steps.subarray(0, this.#length);
  }

  add(pattern: string): void {
    const size = this.vocabulary.tokenize(pattern, 0, pattern.length, true);
    const { tokens } = this.vocabulary;
    if (this.#length + size >= this.#steps.length) this.#steps = grown(this.#steps, 2 * (this.#length + size));
    for (let token = 0; token < 3 * size; token += 3) {
      const followsGap = token > 0 && partsTokens(pattern, tokens[token - 1]!, tokens[token + 1]!);
      this.#steps[this.#length++] = 2 * tokens[token]! + Number(followsGap);
    }
    this.#length++;
    this.count++;
  }
}

/**
 * Aho-Corasick over whole tokens, so every match starts and ends at a word edge. A step is a token's id, doubled, plus
 * one if a gap comes before it: `C++` is not `C + +`. Patterns that fold alike end in one state.
 */
export class Automaton {
  readonly #vocabulary: Vocabulary;
  readonly #fromRoot: Int32Array;
  /** Open addressing over states: each is found by its parent and the step that leads to it. */
  readonly #children: Int32Array;
  readonly #parent: Int32Array;
  readonly #step: Int32Array;
  readonly #depth: Int32Array;
  readonly #failure: Int32Array;
  /** The nearest state along the failure links, itself included, where a pattern ends. */
  readonly #output: Int32Array;
  /** Linked lists of the patterns that end in each state, counted from 1. */
  readonly #firstPattern: Int32Array;
  readonly #nextPattern: Int32Array;
  #states = 1;

  constructor({ vocabulary, steps, count }: Patterns) {
    this.#vocabulary = vocabulary;
    const capacity = steps.length - count + 1;
    this.#fromRoot = new Int32Array(this.#vocabulary.size + 1);
    this.#children = new Int32Array(2 ** Math.ceil(Math.log2(1.5 * capacity)));
    this.#parent = new Int32Array(capacity);
    this.#step = new Int32Array(capacity);
    this.#depth = new Int32Array(capacity);
    this.#failure = new Int32Array(capacity);
    this.#output = new Int32Array(capacity);
    this.#firstPattern = new Int32Array(capacity);
    this.#nextPattern = new Int32Array(count + 1);
    this.#insert(steps);
    this.#linkFailures();
  }

  /** The leftmost-longest matches among those for which `accept` returns a result. */
  scan<T extends Span>(
    text: string,
    from: number,
    to: number,
    accept: (state: number, text: string, start: number, end: number) => T | undefined,
  ): T[] {
    const count = this.#vocabulary.tokenize(text, from, to, false);
    const tokens = this.#vocabulary.tokens;
    const matches: T[] = [];
    let state = ROOT;
    for (let token = 0; token < 3 * count; token += 3) {
      const gap = state === ROOT ? 0 : gapBetween(text, tokens[token - 1]!, tokens[token + 1]!);
      state = this.#advance(gap < 0 ? ROOT : state, 2 * tokens[token]! + (gap & 1));
      // From the longest pattern that ends here to the shortest.
      for (let hit = this.#output[state]!; hit !== ROOT; hit = this.#output[this.#failure[hit]!]!) {
        const start = tokens[token + 4 - 3 * this.#depth[hit]!]!;
        let kept = matches.length;
        while (kept > 0 && matches[kept - 1]!.start >= start) kept--;
        if (kept > 0 && matches[kept - 1]!.end > start) continue;
        const match = accept(hit, text, start, tokens[token + 2]!);
        if (!match) continue;
        while (matches.length > kept) matches.pop();
        matches.push(match);
        break;
      }
    }
    return matches;
  }

  /** The indexes of the patterns that end in a state, in order. */
  patternsAt(state: number): number[] {
    const patterns = [];
    for (let next = this.#firstPattern[state]!; next !== 0; next = this.#nextPattern[next]!) patterns.push(next - 1);
    return patterns.reverse();
  }

  #insert(steps: Int32Array): void {
    let state = ROOT;
    let pattern = 1;
    for (let index = 0; index < steps.length; index++) {
      const step = steps[index]!;
      if (step === 0) {
        this.#nextPattern[pattern] = this.#firstPattern[state]!;
        this.#firstPattern[state] = pattern++;
        state = ROOT;
      } else if (state === ROOT) {
        state = this.#fromRoot[step >> 1] ||= this.#newState(state, step);
      } else {
        state = this.#children[this.#slotOf(state, step)] ||= this.#newState(state, step);
      }
    }
  }

  #newState(parent: number, step: number): number {
    this.#parent[this.#states] = parent;
    this.#step[this.#states] = step;
    this.#depth[this.#states] = this.#depth[parent]! + 1;
    return this.#states++;
  }

  #linkFailures(): void {
    // A state's failure link is shallower than the state, so states are visited by depth, with a linked list for each
    // depth.
    const firstAtDepth: number[] = [];
    const next = new Int32Array(this.#states);
    for (let state = 1; state < this.#states; state++) {
      next[state] = firstAtDepth[this.#depth[state]! - 1] ?? ROOT;
      firstAtDepth[this.#depth[state]! - 1] = state;
    }
    for (const first of firstAtDepth) this.#linkLevel(first, next);
  }

  #linkLevel(first: number, next: Int32Array): void {
    for (let state = first; state !== ROOT; state = next[state]!) {
      const parent = this.#parent[state]!;
      const failure = parent === ROOT ? ROOT : this.#advance(this.#failure[parent]!, this.#step[state]!);
      this.#failure[state] = failure;
      this.#output[state] = this.#firstPattern[state] !== 0 ? state : this.#output[failure]!;
    }
  }

  #advance(from: number, step: number): number {
    for (let state = from; state !== ROOT; state = this.#failure[state]!) {
      const child = this.#children[this.#slotOf(state, step)]!;
      if (child !== ROOT) return child;
    }
    return this.#fromRoot[step >> 1]!;
  }

  /** The slot of that child, or the empty one where it belongs. */
  #slotOf(state: number, step: number): number {
    const mask = this.#children.length - 1;
    const hash = Math.imul(state, 0x9e3779b1) + Math.imul(step, 0x85ebca6b);
    for (let slot = (hash ^ (hash >>> 15)) & mask; ; slot = (slot + 1) & mask) {
      const child = this.#children[slot]!;
      if (child === ROOT || (this.#parent[child] === state && this.#step[child] === step)) return slot;
    }
  }
}

/** 0 if two tokens touch, 1 if only a separator lies between them, and -1 if no term can span what does. */
export function gapBetween(text: string, start: number, end: number): number {
  if (start === end) return 0;
  if (end === start + 1 && isJoinerAt(text, start)) return Number(partsTokens(text, start, end));
  let lines = 0;
  for (let index = start; index < end; index++) {
    const code = text.charCodeAt(index);
    if (code === 10 || (code === 13 && text.charCodeAt(index + 1) !== 10)) lines++;
    // A quotation repeats its `>` on each line.
    else if (!isSpaceAt(text, index) && !(code === 62 && lines > 0)) return -1;
  }
  return lines > 1 ? -1 : Number(partsTokens(text, start, end));
}

/**
 * Whether a gap separates two tokens. Beside Chinese, Japanese or Korean it is only a matter of style: `API ゲートウェイ` is
 * `APIゲートウェイ`.
 */
function partsTokens(text: string, start: number, end: number): boolean {
  return start !== end && !scriptAt(text, start - 1) && !scriptAt(text, end);
}
