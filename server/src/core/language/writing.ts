/** What Chinese, Japanese and Korean have in common: spaces do not show where a word ends. */
import type { Edit, Span } from '../text/span';

/**
 * How well a match fits the words around it, from worst to best. It is `inside` another word, is `doubtful` because it
 * may be, is one word of a `compound`, or is a `whole` word.
 */
const FITS = ['inside', 'doubtful', 'compound', 'whole'] as const;

export type Fit = (typeof FITS)[number];

/** A match and a little of the text on each side, all normalised to NFKC. */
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
  /**
   * The edits that the text after the span needs once the name replaces it. It is `sure` only if surely none is needed.
   */
  agreementWith?: (name: string, text: string, span: Span) => { edits: Edit[]; sure: boolean };
}

const REACH = 14;
/** How many code units to read for `REACH` characters, since a Korean syllable may be saved as three jamo. */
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

/** Whether a clause or a list's item ends at this character. An empty string, for the edge of a block, counts too. */
export function isBreak(character = ''): boolean {
  return '、。,.!?:;()'.includes(character);
}
