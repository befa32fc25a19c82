/** What the block reader finds in a page, before any inline markup is read. */
import { shifted, type Span } from '../../../text/span';
import { Journal } from '../../journal';
import { movedComment, movedSpan } from '../../moves';
import type { Block, Comment, Enclosure, Unread } from '../../structure';
import { Regions } from '../markdown/regions';
import type { Line } from './lines';

/** A block whose inline markup is not read yet. */
export interface Passage extends Pick<Block, 'kind' | 'level' | 'ticked' | 'commentAt'> {
  /** Its lines, without the comments and conditionals between them. */
  lines: Line[];
  /** In a description list, where the term and its marker end. No markup reaches across that. */
  termEnd?: number;
}

export interface Listing extends Span {
  language: string;
  lines: Span[];
}

/** What the blocks of a page hold. Only `passages` and `listings` are in order. */
export class Blocks {
  readonly passages: Passage[] = [];
  readonly listings: Listing[];
  readonly comments: Comment[];
  readonly unread: Unread[];
  readonly enclosures: [Enclosure, Span][];
  readonly regions: Regions;
  /** Whether the page is read by the rules of the old AsciiDoc. */
  isCompatMode = false;

  constructor(journal = new Journal()) {
    this.listings = journal.list(movedListing);
    this.comments = journal.list(movedComment);
    this.unread = journal.list(shifted<Unread>);
    this.enclosures = journal.list(([kind, span], by) => [kind, movedSpan(span, by)]);
    this.regions = new Regions(journal);
  }
}

function movedListing(listing: Listing, by: number): Listing {
  if (by === 0) return listing;
  const { start, end, language, lines } = listing;
  return { start: start + by, end: end + by, language, lines: lines.map((line) => movedSpan(line, by)) };
}
