import './report.css';
import { render, type JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ReportState, ShownReport, ToReportPage } from '../../src/report/messages';
import { useMessages } from '../shared/host';
import { post } from './host';
import { ReportBody } from './report-body';
import { Toolbar } from './toolbar';

function ReportPage(): JSX.Element {
  const [state, setState] = useState<ReportState>({ phase: 'reading' });
  const [report, setReport] = useState<ShownReport>();
  const [done, setDone] = useState<{ row: string }>();
  useMessages<ToReportPage>(
    (message) => {
      if (message.type === 'state') setState(message.state);
      else if (message.type === 'report') setReport(message.report);
      else setDone(message);
    },
    () => post({ type: 'ready' }),
  );
  return (
    <main>
      <Toolbar state={state} hasReport={report !== undefined} />
      {report && <ReportBody report={report} done={done} />}
    </main>
  );
}

render(<ReportPage />, document.body);
