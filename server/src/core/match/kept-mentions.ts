/** An edit leaves most blocks as they were, so their mentions are moved along and not judged again. */
import type { Block, Run, Structure } from '../documents/structure';
import { Change } from '../text/change';
import { overlapping } from '../text/span';
import type { Mention } from './mentions';

interface Version {
  prose: string;
  structure: Structure;
}

/** An earlier version of a document, which was read against the same graph. */
export interface EarlierMentions extends Version {
  mentions: Mention[];
}

/** How far outside its block the text can bear on a mention. */
const REACH = 100;

export class KeptMentions {
  readonly #change: Change;
  readonly #inProse: Mention[];
  #nextBlock = 0;
  #nextMention = 0;

  constructor(
    private readonly earlier: EarlierMentions,
    private readonly now: Version,
  ) {
    this.#change = new Change(earlier.prose, now.prose);
    this.#inProse = earlier.mentions.filter(({ block }) => block);
  }

  /** Adds the block's mentions if it is as it was, and says whether it is. Ask for the blocks in order. */
  addTo(mentions: Mention[], block: Block): boolean {
    const by = this.#change.shiftOf(block, REACH);
    if (by === undefined) return false;
    const before = this.#blockFrom(block.start - by);
    if (!before || !this.#readsAlike(before, block, by)) return false;
    const known = this.#inProse;
    while (this.#nextMention < known.length && known[this.#nextMention]!.start < before.start) this.#nextMention++;
    while (this.#nextMention < known.length && known[this.#nextMention]!.block === before) {
      const { start, end, terms, inflected, clear, clearTerms, limit } = known[this.#nextMention++]!;
      mentions.push({ start: start + by, end: end + by, terms, inflected, clear, clearTerms, block, limit });
    }
    return true;
  }

  #blockFrom(offset: number): Block | undefined {
    const { blocks } = this.earlier.structure;
    while (this.#nextBlock < blocks.length && blocks[this.#nextBlock]!.start < offset) this.#nextBlock++;
    return blocks[this.#nextBlock];
  }

  /** The same words may be read otherwise once a fence or a tag opens far above them. */
  #readsAlike(before: Block, after: Block, by: number): boolean {
    if (before.start + by !== after.start || before.end + by !== after.end) return false;
    if (before.kind !== after.kind || before.level !== after.level) return false;
    const wordsBefore = this.earlier.structure.escapedWords;
    const wordsAfter = this.now.structure.escapedWords;
    if (wordsBefore && wordsAfter && !areMoved(overlapping(wordsBefore, before), overlapping(wordsAfter, after), by))
      return false;
    return areMoved(before.runs, after.runs, by);
  }
}

function areMoved(before: Run[], after: Run[], by: number): boolean {
  if (before.length !== after.length) return false;
  for (let index = 0; index < before.length; index++) {
    const { start, end, limit } = after[index]!;
    const was = before[index]!;
    if (was.start + by !== start || was.end + by !== end || was.limit !== limit) return false;
  }
  return true;
}
