import type { Analysis } from '../../core/match/analysis';
import type { View } from '../../project/view';
import { noticeOf, unreadIn, type Omission } from '../../services/omissions';
import { note } from './output';

/** Analyses the text that a command was given, and warns on standard error about any part that was not read. */
export function analyseGiven(view: View, text: string): Analysis {
  const analysis = view.analyse({ text });
  noteOmissions(unreadIn(view, analysis));
  return analysis;
}

export function noteOmissions(omissions: Omission[]): void {
  for (const omission of omissions) note(`Warning: ${noticeOf(omission)}`);
}
