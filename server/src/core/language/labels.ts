import { ENGLISH_LABELS } from './english/labels';
import type { ColumnRole, GlossaryLabels } from './language';

/** A glossary file is read before its language is known, so the labels of every language count in each. */
const LABELS: GlossaryLabels[] = [ENGLISH_LABELS];

/** `slug` is in lower case, with hyphens. */
export function isGenericHeading(slug: string): boolean {
  return LABELS.some(({ genericHeadings }) => genericHeadings.has(slug));
}

export function namesColumn(role: ColumnRole, name: string): boolean {
  return LABELS.some(({ columns }) => columns[role].test(name));
}

export function readsAs(label: 'indexHeading' | 'pageTitle' | 'emptyCell' | 'advice', text: string): boolean {
  return LABELS.some((labels) => labels[label].test(text));
}
