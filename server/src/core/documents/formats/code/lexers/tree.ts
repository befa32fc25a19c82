import { TreeFragment, type Tree } from '@lezer/common';
import type { LRParser } from '@lezer/lr';
import { firstIndex } from '../../../../text/span';
import { loadGrammar, type GrammarName } from './grammars';

export interface Parsed {
  text: string;
  tree: Tree;
}

/** Gives a function that parses a text, and with an earlier version of it only what changed. */
export function treeParser(grammar: GrammarName, dialect?: string): (text: string, earlier?: Parsed) => Parsed {
  let parser: LRParser | undefined;
  return (text, earlier) => {
    parser ??= loadGrammar(grammar).configure({ dialect });
    return { text, tree: parser.parse(text, earlier && unchangedParts(earlier, text)) };
  };
}

function unchangedParts({ text: before, tree }: Parsed, after: string): readonly TreeFragment[] {
  const shorter = Math.min(before.length, after.length);
  const head = firstIndex(shorter, (last) => before.slice(0, last + 1) !== after.slice(0, last + 1));
  const tail = firstIndex(shorter - head, (last) => before.slice(-last - 1) !== after.slice(-last - 1));
  const change = { fromA: head, toA: before.length - tail, fromB: head, toB: after.length - tail };
  return TreeFragment.applyChanges(TreeFragment.addTree(tree), [change]);
}
