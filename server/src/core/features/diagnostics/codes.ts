/**
 * The codes are kept apart from the checks, since the config's schema needs them and the hook's bundle must stay small.
 */
import type { DocumentContext, Severity } from '../../match/context';

const DEFAULT_SEVERITIES = {
  'unlinked-term': 'hint',
  'avoided-term': 'warning',
  'term-case': 'hint',
  'avoided-command': 'warning',
  'checklist-missing': 'warning',
  'broken-link': 'warning',
  'kg-misspelt-directive': 'warning',
  'kg-conflicting-term': 'warning',
  'kg-duplicate-name': 'hint',
  'kg-unknown-related': 'hint',
  'kg-unused-rule': 'hint',
  'kg-load': 'warning',
} as const satisfies Record<string, Severity>;

export type FindingCode = keyof typeof DEFAULT_SEVERITIES;

export const FINDING_CODES = Object.keys(DEFAULT_SEVERITIES) as FindingCode[];

export function severityOf(code: FindingCode, severities: DocumentContext['severities']): Severity | 'off' {
  const severity = severities[code] ?? DEFAULT_SEVERITIES[code];
  return severity === 'info' ? 'information' : severity;
}
