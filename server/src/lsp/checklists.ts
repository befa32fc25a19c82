import { plainText } from '../core/documents/formats/markdown/inline';
import { checklistCoverage } from '../core/features/checklists/coverage';
import { itemTitle } from '../core/features/checklists/report';
import { requestedChecklists } from '../core/features/checklists/requests';
import type { Checklist } from '../core/glossary/concept';
import { capitalize } from '../core/text/fold';
import { CheckAgainstRequest, ChecklistsRequest } from '../protocol';
import { unreadIn } from '../services/omissions';
import { findChecklist } from '../services/validate';
import { explaining, refusal, type LspSession } from './session';

export function registerChecklists({ connection, documents, reporter }: LspSession): void {
  connection.onRequest(ChecklistsRequest, async ({ uri }) => {
    const analysis = await documents.analysisOf(uri);
    const own = analysis && requestedChecklists(analysis);
    const place = ({ name }: Checklist): number => (own?.has(name) ? 0 : 1);
    return ((analysis ?? documents.projectOf(uri)?.view().here)?.graph.checklists ?? [])
      .toSorted((a, b) => place(a) - place(b))
      .map(({ name, items }) => ({ name, items: items.map(itemTitle) }));
  });

  connection.onRequest(
    CheckAgainstRequest,
    explaining(async ({ uri, checklist: name }) => {
      const analysis = await documents.analysisOf(uri);
      if (!analysis?.format) throw refusal('Only an open page, text or code file of the workspace can be checked.');
      const checklist = findChecklist(analysis.graph, name);
      reporter.warnOnce('Not all of the text was checked.', unreadIn(documents.projectOf(uri)!.view(), analysis));
      const items = checklistCoverage(analysis, checklist).map(({ item, verdict, evidence }) => ({
        name: itemTitle(item),
        covered: verdict === 'covered',
        detail: verdict === 'covered' ? plainText(analysis.slice(evidence!)).replace(/\s+/g, ' ') : capitalize(verdict),
        range: evidence && analysis.lines.rangeOf(evidence),
      }));
      return { checklist: name, items };
    }),
  );
}
