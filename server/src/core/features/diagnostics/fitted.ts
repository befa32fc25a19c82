import type { Analysis } from '../../match/analysis';
import type { Fix } from './finding';

/** The fixes that the document's layout has room for, each with the extra edits that the layout needs. */
export function fitted(fixes: Fix[], analysis: Analysis): Fix[] {
  const fit = analysis.format?.markup?.fit;
  if (!fit) return fixes;
  return fixes.flatMap((fix) => {
    const found = fit(fix.edits, analysis.text, analysis.structure);
    return found ? [{ ...fix, edits: found.edits, sure: fix.sure && !found.needsPerson }] : [];
  });
}
