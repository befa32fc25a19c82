import type { Analysis } from '../core/match/analysis';
import type { View } from '../project/view';
import { noticeOf, unreadIn } from '../services/omissions';
import type { McpSession } from './session';

/** Analyses a call's text with the glossary of its role and path. The notices name any part that was not read. */
export async function analyseGiven(
  session: McpSession,
  { text, ...where }: { text: string; role?: string; path?: string },
): Promise<{ view: View; analysis: Analysis; notices: string[] }> {
  const { view, notices } = await session.useAt(where);
  const analysis = view.analyse({ text });
  return { view, analysis, notices: notices.concat(unreadIn(view, analysis).map(noticeOf)) };
}
