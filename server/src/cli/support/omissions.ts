import type { Analysis } from '../../core/match/analysis';
import type { View } from '../../project/view';
import { noticeOf, unreadIn, type Omission } from '../../services/omissions';
import { note } from './output';

/** A command's text. Any part that was not read is named on standard error. */
export function analyseGiven(view: View, text: string): Analysis {
  const analysis = view.analyse({ text });
  noteOmissions(unreadIn(view, analysis));
  return analysis;
}

export function noteOmissions(omissions: Omission[]): void {
  for (const omission of omissions) note(`Warning: ${noticeOf(omission)}`);
}
