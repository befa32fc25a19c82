import type { JSX } from 'preact';
import type { ReportState } from '../../src/report/messages';
import { post } from './host';

/** The status and buttons, fixed at the top of the report. Until there is a report, they are centred in the tab. */
export function Toolbar({ state, hasReport }: { state: ReportState; hasReport: boolean }): JSX.Element {
  const reading = state.phase === 'reading' ? state : undefined;
  const percent = reading?.percent;
  const again = hasReport ? 'Refresh' : 'Try Again';
  return (
    <div class={`toolbar ${state.phase} ${hasReport ? 'docked' : 'alone'}`}>
      {!hasReport && <h1>Terminology report</h1>}
      <p class="state">
        {/* The percentage is outside the status, so that a screen reader does not say it at every change. */}
        <span role="status">{sentenceOf(state, hasReport)}</span> {percent !== undefined && `${percent}%`}
      </p>
      {reading && <progress aria-label="Progress" max={100} value={percent ?? 0} />}
      <div class="tools">
        {/* One button for both, so that it keeps the focus. */}
        <button onClick={() => post({ type: reading ? 'cancel' : 'refresh' })}>{reading ? 'Cancel' : again}</button>
        {hasReport && <button onClick={() => post({ type: 'copy' })}>Copy as Markdown</button>}
        {hasReport && <button onClick={() => post({ type: 'save' })}>Save as HTML…</button>}
      </div>
    </div>
  );
}

function sentenceOf(state: ReportState, hasReport: boolean): string {
  switch (state.phase) {
    case 'reading':
      return hasReport ? 'Updating…' : 'Reading the project…';
    case 'current':
      return 'Up to date';
    case 'outdated':
      return 'Out of date: files have changed.';
    case 'cancelled':
      return hasReport ? 'Cancelled. This may be out of date.' : 'Cancelled.';
    case 'failed':
      return `The report could not be ${hasReport ? 'updated' : 'made'}. ${state.error}`;
  }
}
