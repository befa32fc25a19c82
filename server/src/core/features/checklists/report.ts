import { plainText } from '../../documents/formats/markdown/inline';
import type { Checklist, ChecklistItem } from '../../glossary/concept';
import type { Analysis } from '../../match/analysis';
import { capitalize } from '../../text/fold';
import { nameOf } from './answers';
import { checklistCoverage } from './coverage';
import type { CoverageVerdict } from './verdict';

/** In Terraphim's field names. */
export interface ChecklistResult {
  checklist_name: string;
  passed: boolean;
  total_items: number;
  satisfied: string[];
  missing: string[];
  /** `evidence` is the sentence that covers the item, or the words that show why it is not covered. */
  items: { name: string; verdict: CoverageVerdict; evidence?: string }[];
}

export function checklistReport(analysis: Analysis, checklist: Checklist): ChecklistResult {
  const shown = analysis.format?.markup?.plainText ?? plainText;
  const items = checklistCoverage(analysis, checklist).map(({ item, verdict, evidence }) => ({
    name: item.id,
    verdict,
    evidence: evidence && shown(analysis.slice(evidence)).replace(/\s+/g, ' '),
  }));
  const satisfied = items.flatMap(({ name, verdict }) => (verdict === 'covered' ? name : []));
  const missing = items.flatMap(({ name, verdict }) => (verdict === 'covered' ? [] : name));
  const passed = missing.length === 0;
  return { checklist_name: checklist.name, passed, total_items: items.length, satisfied, missing, items };
}

export function itemTitle(item: ChecklistItem): string {
  return item.section?.heading ?? capitalize(nameOf(item));
}
