/** What a word list asks about a place in a document. */
import type { Block, Enclosure, Run, Structure } from '../documents/structure';
import type { Surroundings, Switch, WordList } from '../glossary/word-rules';
import { contains, firstIndex, overlapping } from '../text/span';

/** A longer comment, such as a licence, cannot be a switch, and is not read. */
const LONGEST_SWITCH = 500;

export function surroundingsOf({ structure }: { structure: Structure }, block: Block, run: Run): Surroundings {
  const enclosures = Object.entries(structure.enclosures ?? {});
  const within: Set<Enclosure | 'link' | 'label' | 'comment'> = new Set(
    enclosures.flatMap(([kind, spans]) => (overlapping(spans, run).length > 0 ? (kind as Enclosure) : [])),
  );
  if (block.isComment) within.add('comment');
  if (run.isLabel) {
    const link =
      structure.links[firstIndex(structure.links.length, (at) => structure.links[at]!.start > run.start) - 1];
    within.add(link && contains(link.label, run) ? 'link' : 'label');
  }
  return { block, within };
}

/** Makes a function that says whether a comment before an offset has turned a list off for some words. */
export function switchedOff({
  text,
  structure,
}: {
  text: string;
  structure: Structure;
}): (list: WordList, offset: number, words: string) => boolean {
  const comments = structure.comments
    .filter(({ start, end }) => end - start < LONGEST_SWITCH)
    .map(({ start, end }) => ({ start, words: withoutMarks(text.slice(start, end)) }));
  const byList = new Map<WordList, { start: number; off: Switch[] }[]>();

  const statesOf = (list: WordList): { start: number; off: Switch[] }[] => {
    let off: Switch[] = [];
    return comments.flatMap(({ start, words }) => {
      const turned = list.switchOf(words);
      if (!turned) return [];
      off = off.filter(({ key }) => key !== turned.key).concat(turned.isOff ? [turned] : []);
      return { start, off };
    });
  };
  return (list, offset, words) => {
    if (!byList.has(list)) byList.set(list, statesOf(list));
    const states = byList.get(list)!;
    const state = states[firstIndex(states.length, (at) => states[at]!.start > offset) - 1];
    return state?.off.some(({ only }) => only?.includes(words) ?? true) ?? false;
  };
}

/** A comment without its marks, which in every language are signs and not letters. */
function withoutMarks(comment: string): string {
  return comment.replace(/^\P{L}+/u, '').replace(/[\s*/}>#%-]+$/, '');
}
