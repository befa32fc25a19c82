/** What Chinese, Japanese and Korean have in common: spaces do not show where a word ends. */
import type { Edit, Span } from '../text/span';

/**
 * How some letters stand among their neighbours, the worst first. They are `inside` another word, are `doubtful` as a
 * part of one, are a word of a `compound`, or stand `whole`.
 */
export const FITS = ['inside', 'doubtful', 'compound', 'whole'] as const;

export type Fit = (typeof FITS)[number];

/** Some letters and a little of the text on each side, all in normal form and normal width. */
export interface Surrounded {
  before: string;
  word: string;
  after: string;
}

/** One language's rules for a term in its text. The term itself may be in Latin letters. */
export interface Writing {
  fitOf: (found: Surrounded) => Fit;
  /** Whether its neighbours show it to be a noun by itself, so that the name can take its place. */
  isPlainNoun: (found: Surrounded, name: string) => boolean;
  /** Whether the sentence is about the word: "what is called …". */
  isSpokenOf: (found: Surrounded) => boolean;
  /** What must change after the span once the name stands there. It is `sure` if nothing can have to. */
  agreementWith?: (name: string, text: string, span: Span) => { edits: Edit[]; sure: boolean };
}

const REACH = 14;
/** A Korean syllable may be saved as three jamo. */
export const MOST_UNITS = 3 * REACH;

export function surrounded(text: string, { start, end }: Span): Surrounded {
  return {
    before: text
      .substring(start - MOST_UNITS, start)
      .normalize('NFKC')
      .slice(-REACH),
    word: text.slice(start, end).normalize('NFKC'),
    after: text
      .slice(end, end + MOST_UNITS)
      .normalize('NFKC')
      .slice(0, REACH),
  };
}

export function worseFit(one: Fit, other: Fit): Fit {
  return FITS.indexOf(one) < FITS.indexOf(other) ? one : other;
}

/** Whether a clause or a list's item ends at that character. The empty text is the edge of a block. */
export function isBreak(character = ''): boolean {
  return '、。,.!?:;()'.includes(character);
}
