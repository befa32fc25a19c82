import type { Edit, Span } from '../../text/span';

export type Severity = 'error' | 'warning' | 'information' | 'hint';

const DEFAULT_SEVERITIES = {
  'unlinked-term': 'hint',
  'avoided-term': 'warning',
  'avoided-command': 'warning',
  'checklist-missing': 'warning',
  'broken-link': 'warning',
  'kg-misspelt-directive': 'warning',
  'kg-conflicting-term': 'warning',
  'kg-duplicate-name': 'hint',
  'kg-unknown-related': 'hint',
  'kg-load': 'warning',
} as const satisfies Record<string, Severity>;

export type FindingCode = keyof typeof DEFAULT_SEVERITIES;

export const FINDING_CODES = Object.keys(DEFAULT_SEVERITIES) as FindingCode[];

export type Severities = Partial<Record<FindingCode, Severity | 'info' | 'off'>>;

export function severityOf(code: FindingCode, severities: Severities): Severity | 'off' {
  const severity = severities[code] ?? DEFAULT_SEVERITIES[code];
  return severity === 'info' ? 'information' : severity;
}

export interface Fix {
  title: string;
  edits: Edit[];
  /** Whether an editor may apply it without asking which. */
  sure?: boolean;
}

export interface Finding extends Span {
  code: FindingCode;
  message: string;
  /** What a `terraphim-ignore` comment names to silence it: a term or a checklist item. */
  subject: string;
  inIdentifier?: boolean;
  /** Worked out only when the user asks. */
  fixes: () => Fix[];
}
