import { ENGLISH_PAGE_LABELS } from './english/page-labels';
import type { EntryField, PageLabels } from './page-labels-shape';

/** A page is read before its language is known, so the labels of all languages are tried on every page. */
const LABELS: PageLabels[] = [ENGLISH_PAGE_LABELS];

type Label = Exclude<keyof PageLabels, 'fields'>;

export function isLabel(label: Label, text: string): boolean {
  return LABELS.some((labels) => labels[label].test(text));
}

export function withoutLabel(label: Label, text: string): string {
  return LABELS.reduce((rest, labels) => rest.replace(labels[label], ''), text);
}

export function partedBy(label: Label, text: string): string[] {
  return LABELS.reduce((parts, labels) => parts.flatMap((part) => part.split(labels[label])), [text]);
}

export function fieldNamed(label: string): EntryField | undefined {
  const fields = LABELS.flatMap(({ fields }) => Object.entries(fields) as [EntryField, RegExp][]);
  return fields.find(([, pattern]) => pattern.test(label))?.[0];
}
