/** What the report's page and the extension say to each other. */

export type ReportState =
  /** `percent` is missing until the server has listed the files. */
  | { phase: 'reading'; percent?: number }
  | { phase: 'current' | 'outdated' | 'cancelled' }
  | { phase: 'failed'; error: string };

/** `edition` goes up with each new report, since each report numbers its buttons differently. */
export interface ShownReport {
  edition: number;
  html: string;
  styles: string;
}

/** A pressed button. `row` is the `data-row` of the row that contains it, which stays the same in every edition. */
export interface Pressed {
  edition: number;
  action: number;
  row?: string;
}

export type ToReportPage =
  { type: 'state'; state: ReportState } | { type: 'report'; report: ShownReport } | { type: 'done'; row: string };

export type FromReportPage = { type: 'ready' | 'refresh' | 'cancel' | 'copy' | 'save' } | ({ type: 'act' } & Pressed);
