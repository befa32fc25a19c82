/** Checking a document against a checklist. */
import { RequestType, type Range } from 'vscode-languageserver-protocol';

export const ChecklistsRequest = new RequestType<{ uri: string }, { name: string; items: string[] }[], void>(
  'terraphim/checklists',
);

export interface ChecklistReport {
  checklist: string;
  /** `detail` is the covering sentence, or why the item is not covered. */
  items: { name: string; covered: boolean; detail: string; range?: Range }[];
}

/** Checks an open document once. */
export const CheckAgainstRequest = new RequestType<{ uri: string; checklist: string }, ChecklistReport, void>(
  'terraphim/checkAgainst',
);
