import { isOnPage } from '../../glossary/concept';
import type { Analysis } from '../../match/analysis';
import { baseName, folderOf, pathFrom } from '../../text/paths';
import type { DiagnosticRule, Fix, Flaw } from './finding';
import { checkingEntries, type CheckedEntry } from './glossary-entries';

export const KG_DUPLICATE_NAME: DiagnosticRule<'kg-duplicate-name'> = {
  code: 'kg-duplicate-name',
  summary: 'Two concepts have one name, and are merged.',
  help: 'Rename one, if they are not the same.',
  check: checkingEntries(duplicateName),
  needsGraph: true,
  silencedBy: 'file',
};

function duplicateName({ entry: { title }, concept }: CheckedEntry, { path, context }: Analysis): Flaw[] {
  const others = concept.sources.filter((source) => source.path !== path && isOnPage(source));
  if (others.length === 0) return [];
  const files = others.map((source) => pathFrom(context.root, source.path)).join(', ');
  const message = `“${concept.name}” is also defined in ${files}. They are read as one concept.`;
  const qualified = `${title.text} (${baseName(folderOf(path!))})`;
  const fixes = (): Fix[] =>
    title.text
      ? [{ title: `Name this one “${qualified}”`, edits: [{ start: title.start, end: title.end, text: qualified }] }]
      : [];
  return [{ start: title.start, end: title.end, subject: concept.name, message, fixes }];
}
