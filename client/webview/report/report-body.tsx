import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ShownReport } from '../../src/report/messages';
import { post } from './host';
import { redraw, removeRow } from './redraw';

const sheet = new CSSStyleSheet();
document.adoptedStyleSheets = [sheet];

/** The server draws the report, with the markup and the styles of the HTML file. */
export function ReportBody({ report, done }: { report: ShownReport; done?: { row: string } }): JSX.Element {
  const { edition, html, styles } = report;
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => sheet.replaceSync(styles), [styles]);
  useLayoutEffect(() => redraw(root.current!, html), [edition]);
  // Remove a finished row at once, so that the user can go on while a large project is read again.
  useLayoutEffect(() => done && removeRow(root.current!, done.row), [done]);

  function onClick(event: MouseEvent): void {
    const control = (event.target as Element).closest<HTMLElement>('[data-action], a[href^="#"]');
    if (control instanceof HTMLAnchorElement) {
      event.preventDefault();
      // Stop the event here, or the editor would scroll too.
      event.stopPropagation();
      goTo(document.getElementById(control.hash.slice(1))!);
    }
    // Ignore the second click of a double click.
    else if (control && event.detail < 2) {
      const row = control.matches('.act') ? control.closest<HTMLElement>('[data-row]')?.dataset.row : undefined;
      post({ type: 'act', edition, action: Number(control.dataset.action), row });
    }
  }

  return <div class="report" ref={root} onClick={onClick} />;
}

/** Scrolls to a section or a row, expands the row, and moves the focus there as a link in a browser would. */
function goTo(target: HTMLElement): void {
  const isSection = target.localName === 'section';
  if (!isSection) for (const details of target.querySelectorAll('details')) details.open = true;
  const landing = (!isSection && target.querySelector('summary')) || target;
  if (landing === target) target.tabIndex = -1;
  target.scrollIntoView();
  landing.focus({ preventScroll: true });
}
