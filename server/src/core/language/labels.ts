import { ENGLISH_LABELS } from './english/labels';
import type { ColumnRole, GlossaryLabels, TermStatus } from './labels-shape';
import { OTHER_COLUMNS } from './other-columns';

/** A glossary file is read before its language is known, so the labels of all languages are tried on every file. */
const LABELS: GlossaryLabels[] = [ENGLISH_LABELS];

/** `slug` is in lower case, with hyphens. */
export function isGenericHeading(slug: string): boolean {
  return LABELS.some(({ genericHeadings }) => genericHeadings.has(slug));
}

export function namesColumn(role: ColumnRole, name: string): boolean {
  return LABELS.some(({ columns }) => columns[role].test(name)) || OTHER_COLUMNS[role]?.test(name) === true;
}

/** The status that a text names, or undefined if it does not say whether a term is to be used. */
export function statusNamed(text: string): TermStatus | undefined {
  // The order matters, since a label such as "not recommended" contains the word for its opposite.
  const order = ['deprecated', 'draft', 'admitted', 'preferred'] as const;
  return order.find((status) => LABELS.some(({ statuses }) => statuses[status].test(text)));
}

export function usualHeaders(): string[] {
  return LABELS.flatMap((labels) => labels.usualHeaders);
}

type PatternLabel = {
  [Key in keyof GlossaryLabels]: GlossaryLabels[Key] extends RegExp ? Key : never;
}[keyof GlossaryLabels];

export function readsAs(label: PatternLabel, text: string): boolean {
  return LABELS.some((labels) => labels[label].test(text));
}
