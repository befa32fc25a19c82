import { plainText } from '../../documents/formats/markdown/inline';
import type { Analysis } from '../../match/analysis';
import { appendLines } from '../../text/lines';
import { checklistCoverage, type Coverage } from '../checklists/coverage';
import { itemTitle } from '../checklists/report';
import { requestedChecklists } from '../checklists/requests';
import type { DiagnosticRule, Fix, Flaw } from './finding';

export const CHECKLIST_MISSING: DiagnosticRule<'checklist-missing'> = {
  code: 'checklist-missing',
  summary: 'An item of a checklist is not covered.',
  help: 'Say how the item is dealt with.',
  check,
  needsGraph: false,
  // A checklist is about the whole document, and its warning moves as the text changes.
  silencedBy: 'anywhere',
  isAboutFile: true,
};

function check(analysis: Analysis): Flaw[] {
  return [...requestedChecklists(analysis)].flatMap(([name, request]): Flaw[] => {
    const checklist = analysis.graph.checklists.find((known) => known.name === name);
    if (!checklist) {
      const known = analysis.graph.checklists.map((other) => other.name).join(', ');
      return [
        {
          ...request,
          subject: name,
          message: `There is no checklist “${name}”. There are: ${known}.`,
          fixes: () => [],
        },
      ];
    }
    return checklistCoverage(analysis, checklist)
      .filter(({ verdict }) => verdict !== 'covered')
      .map((coverage) => {
        const { start, end } = coverage.evidence ?? request;
        const message = `${itemTitle(coverage.item)} is not covered: ${coverage.verdict} (${name} checklist).`;
        return {
          start,
          end,
          subject: coverage.item.id,
          message,
          fixes: () => addSection(analysis, coverage),
        };
      });
  });
}

function addSection(analysis: Analysis, { item, hasSection }: Coverage): Fix[] {
  if (hasSection) return [];
  const { text, format, structure } = analysis;
  const title = `Add a section for ${itemTitle(item)}`;
  if (!format?.markup) {
    const end = structure.blocks.at(-1)?.end ?? 0;
    const edit = appendLines(text.slice(0, end), `${itemTitle(item)}: `);
    return [{ title, edits: [{ ...edit, text: edit.text.replace(/\r?\n$/, '') }] }];
  }
  const { section, endOfBody } = format.markup;
  const lines = section(itemTitle(item), plainText(item.description), text);
  return [{ title, edits: [appendLines(text.slice(0, endOfBody?.(text)), ...lines)] }];
}
