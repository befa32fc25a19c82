/** The terminology report. */
import { NotificationType, RequestType, type Location, type Range } from 'vscode-languageserver-protocol';

/** What a button of the report does. `uri` is a document that uses the word. */
export type ReportAction =
  | ({ kind: 'open' } & ReportPlace)
  | { kind: 'keep'; uri: string; keep: string; others: string[] }
  | { kind: 'define'; uri: string; name: string; aliases: string[]; description?: string }
  | { kind: 'replace'; uri: string; term: string }
  | { kind: 'find'; text: string; matchesCase: boolean }
  | { kind: 'adopt' };

export interface ReportPlace extends Location {
  preview: string;
}

/** Each button in `html` has a `data-action`, which is an index into `actions`. */
export interface DrawnReport {
  html: string;
  styles: string;
  actions: ReportAction[];
}

/** Can be cancelled. */
export const ReportRequest = new RequestType<{ folder: string }, DrawnReport, void>('terraphim/report');

/** An estimate of how much of its work `ReportRequest` has done. */
export const ReportProgressNotification = new NotificationType<{ folder: string; percent: number }>(
  'terraphim/reportProgress',
);

/** The folder's last report as the text of a file. Links in the HTML are relative to the file `target`. */
export const ExportReportRequest = new RequestType<
  { folder: string } & ({ format: 'markdown' } | { format: 'html'; target: string }),
  string,
  void
>('terraphim/exportReport');

/** Finds where a place from the report is now. Returns null if its words have changed. */
export const FindPlaceRequest = new RequestType<ReportPlace, Range | null, void>('terraphim/findPlace');
