import type { Span } from '../../text/span';

/** From worst to best. */
const VERDICTS = ['not mentioned', 'section empty', 'not ticked', 'denied', 'covered'] as const;

export type CoverageVerdict = (typeof VERDICTS)[number];

export interface Judgement {
  verdict: CoverageVerdict;
  /** The sentence that covers the item, or the words that fail to. */
  evidence?: Span;
}

export const NOT_MENTIONED: Judgement = { verdict: 'not mentioned' };

export function judged(verdict: CoverageVerdict, { start, end }: Span): Judgement {
  return { verdict, evidence: { start, end } };
}

/** An item gets the best that any passage gives it, and of two that are as good the first. */
export function better(first: Judgement, second: Judgement): Judgement {
  return VERDICTS.indexOf(second.verdict) > VERDICTS.indexOf(first.verdict) ? second : first;
}
