import { plainText } from '../../documents/formats/markdown/inline';
import { readFields } from '../../documents/front-matter';
import { checklistKey } from '../../glossary/checklists';
import type { Checklist, ChecklistItem } from '../../glossary/concept';
import { splitList } from '../../glossary/directives';
import type { Analysis } from '../../match/analysis';
import { capitalize } from '../../text/fold';
import { globMatcher } from '../../text/globs';
import { appendLines, lineAround } from '../../text/lines';
import { isBelow, pathFrom } from '../../text/paths';
import type { Span } from '../../text/span';
import { checklistCoverage, type Coverage } from '../checklists/coverage';
import type { Finding, Fix } from './finding';

export function checklistFindings(analysis: Analysis): Finding[] {
  return [...requestedChecklists(analysis)].flatMap(([name, request]): Finding[] => {
    const checklist = analysis.graph.checklists.find((known) => known.name === name);
    if (!checklist) {
      const known = analysis.graph.checklists.map((other) => other.name).join(', ');
      return [
        {
          ...request,
          code: 'checklist-missing',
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
          code: 'checklist-missing',
          subject: coverage.item.id,
          message,
          fixes: () => addSection(analysis, coverage),
        };
      });
  });
}

export function itemTitle(item: ChecklistItem): string {
  return capitalize(item.id.replaceAll('_', ' '));
}

/** By name, with the place that asks for each. */
export function requestedChecklists(analysis: Analysis): Map<string, Span> {
  const { text, graph } = analysis;
  const firstLine = lineAround(text, Math.max(0, text.search(/\S/)));
  const requests = new Map(
    graph.checklists.filter((checklist) => appliesTo(checklist, analysis)).map(({ name }) => [name, firstLine]),
  );
  const markup = analysis.format?.markup;
  if (!markup || !/checklists?\s*:/i.test(text)) return requests;
  const { frontMatter, comments } = analysis.structure;
  for (const { values, start } of frontMatter ? readFields(text, frontMatter, /^checklists?$/i) : []) {
    // `checklist: true` belongs to some other tool.
    for (const name of values)
      if (!/^(?:true|false|yes|no|null)$/i.test(name)) requests.set(checklistKey(name), lineAround(text, start));
  }
  for (const comment of comments) {
    const list = /^\s*checklists?\s*:(?!:)([^\n]*?)\s*$/i.exec(
      markup.wordsOfComment(analysis.slice(comment)) ?? '',
    )?.[1];
    for (const name of splitList(list ?? '', 0)) requests.set(checklistKey(name.text), comment);
  }
  return requests;
}

function appliesTo(checklist: Checklist, analysis: Analysis): boolean {
  const { path, format, context, graph } = analysis;
  if (checklist.appliesTo.length === 0) return false;
  // An empty commit box is not a message yet.
  if (format?.checklistTarget)
    return checklist.appliesTo.includes(format.checklistTarget) && analysis.structure.blocks.length > 0;
  if (!path || !isBelow(context.root, path) || format?.code || graph.file(path)) return false;
  return globMatcher(checklist.appliesTo)(pathFrom(context.root, path));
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
  return [
    { title, edits: [appendLines(text, ...format.markup.section(itemTitle(item), plainText(item.description)))] },
  ];
}
