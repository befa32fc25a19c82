/** What the report's page and the extension say to each other. */

export type ReportState =
  /** `done` and `total` count files, once they are listed. */
  | { phase: 'reading'; done?: number; total?: number }
  | { phase: 'current' | 'outdated' | 'cancelled' }
  | { phase: 'failed'; error: string };

/** `edition` tells one report from the next, whose buttons have other numbers. */
export interface ShownReport {
  edition: number;
  html: string;
  styles: string;
}

/** A button of a report. `row` is the `data-row` of what it stands in, which is the same in every edition. */
export interface Pressed {
  edition: number;
  action: number;
  row?: string;
}

export type ToReportPage =
  { type: 'state'; state: ReportState } | { type: 'report'; report: ShownReport } | { type: 'done'; row: string };

export type FromReportPage = { type: 'ready' | 'refresh' | 'cancel' | 'copy' | 'save' } | ({ type: 'act' } & Pressed);
