import type { Analysis } from '../core/match/analysis';
import type { View } from '../project/view';

const wholes = new WeakMap<Analysis, Analysis>();

/** Code is mostly parsed only as far as it holds a term. This is the same document read to its end, once for all who ask. */
export function wholeAnalysis(view: View, analysis: Analysis): Analysis {
  const { text, path, isCode } = analysis;
  if (!isCode) return analysis;
  if (!wholes.has(analysis)) wholes.set(analysis, view.analyse({ text, path }, analysis));
  return wholes.get(analysis)!;
}
