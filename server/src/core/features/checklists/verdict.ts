import type { Span } from '../../text/span';

/** From worst to best. */
const VERDICTS = ['not mentioned', 'section empty', 'not ticked', 'denied', 'covered'] as const;

export type CoverageVerdict = (typeof VERDICTS)[number];

export interface Judgement {
  verdict: CoverageVerdict;
  /** The sentence that covers the item, or the words that show why it is not covered. */
  evidence?: Span;
}

export const NOT_MENTIONED: Judgement = { verdict: 'not mentioned' };

export function judged(verdict: CoverageVerdict, { start, end }: Span): Judgement {
  return { verdict, evidence: { start, end } };
}

/** The judgement with the better verdict, or the first if they are equal. */
export function better(first: Judgement, second: Judgement): Judgement {
  return VERDICTS.indexOf(second.verdict) > VERDICTS.indexOf(first.verdict) ? second : first;
}
