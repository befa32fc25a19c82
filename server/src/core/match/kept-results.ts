/** An edit leaves most of a document as it was, so what was found in each of its parts is kept for the next version. */
import type { Block, Run, Structure } from '../documents/structure';
import { Change } from '../text/change';
import { overlapping, type Span } from '../text/span';

interface Version {
  prose: string;
  structure: Structure;
}

/** A kind of search. The results of one job always have the same type. */
type Job = 'mentions' | 'names' | 'listed words';

/** How far outside a part an edit can change that part's result. */
const REACH = 100;

/**
 * The versions of one document share one of these, for as long as they are read against the same graph. A result must
 * count its offsets from the start of its part. It outlives its version of the text, so a string in it must be
 * `detached`.
 */
export class KeptResults {
  readonly #latest = new Map<Job, Version & { results: unknown[] }>();

  /** Nothing is kept unless `isEdited`, since other texts are read only once. */
  constructor(readonly isEdited: boolean) {}

  /** One result for each block. */
  ofBlocks<T>(job: Job, now: Version, find: (block: Block) => T): T[] {
    return this.#results(job, now, ({ blocks }) => blocks, readsAlike, find);
  }

  /** One result for each stretch of code. */
  ofCode<T>(job: Job, now: Version, find: (code: Span) => T): T[] {
    return this.#results(
      job,
      now,
      ({ code }) => code,
      () => true,
      find,
    );
  }

  #results<Part extends Span, T>(
    job: Job,
    { prose, structure }: Version,
    partsOf: (structure: Structure) => Part[],
    isAlike: (before: Part, after: Part, earlier: Structure, now: Structure) => boolean,
    find: (part: Part) => T,
  ): T[] {
    const parts = partsOf(structure);
    const earlier = this.#latest.get(job);
    const change = earlier && parts.length > 0 ? new Change(earlier.prose, prose) : undefined;
    const earlierParts = earlier ? partsOf(earlier.structure) : [];
    let at = 0;
    const results = parts.map((part) => {
      const by = change?.shiftOf(part, REACH);
      if (!earlier || by === undefined) return find(part);
      while (at < earlierParts.length && earlierParts[at]!.start + by < part.start) at++;
      const before = earlierParts[at];
      const isSame = before && before.start + by === part.start && before.end + by === part.end;
      return isSame && isAlike(before, part, earlier.structure, structure) ? (earlier.results[at] as T) : find(part);
    });
    if (this.isEdited) this.#latest.set(job, { prose, structure, results });
    return results;
  }
}

/**
 * Whether a block is parsed as it was before. The same words may be read differently once a fence or a tag opens far
 * above them.
 */
function readsAlike(before: Block, after: Block, earlier: Structure, now: Structure): boolean {
  const by = after.start - before.start;
  if (before.kind !== after.kind || before.level !== after.level || !areMoved(before.runs, after.runs, by))
    return false;
  if (!earlier.escapedWords?.length && !now.escapedWords?.length) return true;
  return areMoved(overlapping(earlier.escapedWords ?? [], before), overlapping(now.escapedWords ?? [], after), by);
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
