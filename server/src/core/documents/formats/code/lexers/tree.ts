import { TreeFragment, type Input, type PartialParse, type Tree } from '@lezer/common';
import type { LRParser } from '@lezer/lr';
import { Change } from '../../../../text/change';
import { TooDeep } from '../../../../text/nesting';
import { loadGrammar, type GrammarName } from './grammars';

export interface Parsed {
  text: string;
  tree: Tree;
}

/** The internal fields of a Lezer parse that is under way. A stack has three numbers for each state. */
interface Progress extends PartialParse {
  recovering: number;
  stacks: { stack: number[] }[];
}

const CHUNK = 512;
const GLANCE = 8;
const DEEPEST_STACK = 3 * 500;
/** The most reads and recoveries for each character of the text. Real programs stay far below both. */
const MOST_READS = 50;
const MOST_RECOVERIES = 0.1;
/** A short text is allowed as much work as one of this length. */
const SHORTEST = 5000;

/**
 * Makes a function that parses a text, or only what changed if it is given the earlier version. The function throws
 * `TooDeep` if the text would take time or memory out of proportion to its size.
 */
export function treeParser(grammar: GrammarName, dialect?: string): (text: string, earlier?: Parsed) => Parsed {
  let parser: LRParser | undefined;
  return (text, earlier) => {
    parser ??= loadGrammar(grammar).configure({ dialect });
    return { text, tree: parseWithinLimits(parser, text, earlier && unchangedParts(earlier, text)) };
  };
}

function parseWithinLimits(parser: LRParser, text: string, unchanged: readonly TreeFragment[] | undefined): Tree {
  const size = Math.max(text.length, SHORTEST);
  let [reads, recoveries, last] = [0, 0, 0];
  const input: Input = {
    length: text.length,
    lineChunks: false,
    read: (from, to) => text.slice(from, to),
    chunk(from) {
      // A chunk counts in full only when the next one is read, since Python's parser glances far back after each
      // comment line.
      reads += from === last + CHUNK ? CHUNK : GLANCE;
      last = from;
      if (reads > MOST_READS * size) throw new TooDeep();
      return text.slice(from, from + CHUNK);
    },
  };
  const parse = parser.startParse(input, unchanged) as Progress;
  for (;;) {
    const tree = parse.advance();
    if (tree) return tree;
    if (parse.recovering > 0) recoveries++;
    if (recoveries > MOST_RECOVERIES * size || parse.stacks[0]!.stack.length > DEEPEST_STACK) throw new TooDeep();
  }
}

function unchangedParts({ text: before, tree }: Parsed, after: string): readonly TreeFragment[] {
  const { head, tail } = new Change(before, after);
  const change = { fromA: head, toA: before.length - tail, fromB: head, toB: after.length - tail };
  return TreeFragment.applyChanges(TreeFragment.addTree(tree), [change]);
}
