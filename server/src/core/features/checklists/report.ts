import type { Checklist } from '../../glossary/concept';
import { plainText } from '../../glossary/outline';
import type { Analysis } from '../../match/analysis';
import { coverageOf, type Coverage } from './coverage';

/** In Terraphim's field names. */
export interface ChecklistReport {
  checklist_name: string;
  passed: boolean;
  total_items: number;
  satisfied: string[];
  missing: string[];
  /** `evidence` is the sentence that covers the item, or the words that fail to. */
  items: { name: string; verdict: Coverage['verdict']; evidence?: string }[];
}

export function checklistReport(analysis: Analysis, checklist: Checklist): ChecklistReport {
  const items = coverageOf(analysis, checklist).map(({ item, verdict, evidence }) => ({
    name: item.id,
    verdict,
    evidence: evidence && plainText(analysis.slice(evidence)).replace(/\s+/g, ' '),
  }));
  const satisfied = items.flatMap(({ name, verdict }) => (verdict === 'covered' ? name : []));
  const missing = items.flatMap(({ name, verdict }) => (verdict === 'covered' ? [] : name));
  const passed = missing.length === 0;
  return { checklist_name: checklist.name, passed, total_items: items.length, satisfied, missing, items };
}
