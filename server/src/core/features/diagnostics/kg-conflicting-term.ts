import type { Analysis } from '../../match/analysis';
import { termKey } from '../../text/fold';
import type { DiagnosticRule, Fix, Flaw } from './finding';
import { checkingEntries, listedItems, type CheckedEntry } from './glossary-entries';

export const KG_CONFLICTING_TERM: DiagnosticRule<'kg-conflicting-term'> = {
  code: 'kg-conflicting-term',
  summary: 'A term is both used and avoided.',
  help: 'Keep it in one of the two lists.',
  check: checkingEntries(conflictingTerms),
  needsGraph: true,
  silencedBy: 'file',
};

function conflictingTerms({ entry, concept, authoring }: CheckedEntry, analysis: Analysis): Flaw[] {
  const avoided = listedItems(entry, 'avoid');
  return avoided.flatMap(([directive, item]): Flaw[] => {
    // `Github` beside `GitHub` is a spelling to avoid, and no conflict.
    const preferred = analysis.graph.termsByKey.get(termKey(item.text))?.filter((term) => term.kind !== 'avoided');
    const rival = preferred?.find(
      (term) =>
        term.text === item.text ||
        (term.concept !== concept && term.kind === 'name' && term.text.toLowerCase() === item.text),
    );
    if (!rival) return [];
    const own = [...listedItems(entry, 'synonyms'), ...listedItems(entry, 'aliases')].find(
      ([, other]) => other.text === item.text,
    );
    const fixes = (): Fix[] => [
      ...(own
        ? [
            {
              title: `Remove “${item.text}” from ${own[0].name}`,
              edits: [authoring.removeListItem(analysis.text, ...own)],
            },
          ]
        : []),
      { title: `Stop avoiding “${item.text}”`, edits: [authoring.removeListItem(analysis.text, directive, item)] },
    ];
    const message = `“${item.text}” is avoided here, but it is also ${rival.kind === 'name' ? 'the name' : 'a synonym'} of ${rival.concept.name}.`;
    const isHinted = concept.hintedTerms?.includes(item.text) || rival.concept.hintedTerms?.includes(rival.text);
    const severity = isHinted ? 'hint' : undefined;
    return [{ start: item.start, end: item.end, subject: item.text, message, severity, fixes }];
  });
}
