/** Completion of a phrase that holds Chinese, Japanese or Korean. */
import type { Term } from '../../glossary/concept';
import type { Graph } from '../../glossary/graph';
import { keystrokesOf } from '../../language/korean/keystrokes';
import { cutsAround } from '../../language/segments';
import { surrounded } from '../../language/writing';
import { hasCjk, scriptAt } from '../../text/cjk';
import { compareText, termKey } from '../../text/fold';
import { firstIndex } from '../../text/span';

interface Entry {
  /** What is typed for the term, from one of its words on. */
  keys: string;
  term: Term;
  isFromStart: boolean;
}

const indexes = new WeakMap<Graph, Entry[]>();

/**
 * The terms that continue the text between `start` and `offset`, best first. A term that is already written in full is
 * left out.
 */
export function cjkTermsAt(graph: Graph, text: string, start: number, offset: number): Term[] {
  const entries = indexOf(graph);
  const typed = keysOf(termKey(text.slice(start, offset)));
  const first = firstIndex(entries.length, (index) => entries[index]!.keys >= typed);
  const last = firstIndex(entries.length, (index) => entries[index]!.keys >= `${typed}\uffff`);
  const standing = keysOf(termKey(text.slice(start, offset + 100)));
  return entries
    .slice(first, last)
    .filter(({ keys }) => !standing.startsWith(keys.replace(/ー$/, '')))
    .sort((a, b) => Number(b.isFromStart) - Number(a.isFromStart) || a.keys.length - b.keys.length)
    .map(({ term }) => term);
}

/** Whether `index` is inside a word of the text up to `end`. The dictionary knows no word that is half typed in kana or Hangul. */
export function isInsideCjkWord(text: string, index: number, end: number): boolean {
  const script = scriptAt(text, index);
  if (!script || scriptAt(text, index - 1) !== script) return false;
  if (script === 'katakana' || script === 'hangul') return true;
  return index < end && !cutsAround({ ...surrounded(text, { start: index, end }), after: '' })[0].isEdge;
}

function indexOf(graph: Graph): Entry[] {
  let entries = indexes.get(graph);
  if (!entries) {
    entries = graph.terms.flatMap((term) => {
      const words = term.kind !== 'avoided' && hasCjk(term.key) ? term.key.split(' ') : [];
      return words.map((_, index) => ({ keys: keysOf(words.slice(index).join('')), term, isFromStart: index === 0 }));
    });
    indexes.set(
      graph,
      entries.sort((a, b) => compareText(a.keys, b.keys)),
    );
  }
  return entries;
}

function keysOf(key: string): string {
  return keystrokesOf(key.replace(/[ ・]/g, ''));
}
