import type { Analysis } from '../../match/analysis';
import { resolveConcepts } from '../../match/graph-matcher';
import { likelyMeant } from '../../text/distance';
import { termKey } from '../../text/fold';
import type { DiagnosticRule, Fix, Flaw } from './finding';
import { checkingEntries, listedItems, type CheckedEntry } from './glossary-entries';

export const KG_UNKNOWN_RELATED: DiagnosticRule<'kg-unknown-related'> = {
  code: 'kg-unknown-related',
  summary: 'A related concept does not exist.',
  help: 'Correct the name, or create the concept.',
  check: checkingEntries(unknownRelated),
  needsGraph: true,
  silencedBy: 'file',
};

function unknownRelated({ entry, authoring }: CheckedEntry, { graph, text }: Analysis): Flaw[] {
  return listedItems(entry, 'related').flatMap(([directive, item]): Flaw[] => {
    if (resolveConcepts(graph, item.text).length > 0) return [];
    const fixes = (): Fix[] => {
      const names = graph.concepts.map((concept) => termKey(concept.name));
      const meant = graph.named(likelyMeant(termKey(item.text), names) ?? '');
      return [
        ...(meant
          ? [{ title: `Change to “${meant.name}”`, edits: [{ start: item.start, end: item.end, text: meant.name }] }]
          : []),
        { title: `Remove “${item.text}”`, edits: [authoring.removeListItem(text, directive, item)] },
      ];
    };
    return [
      {
        start: item.start,
        end: item.end,
        subject: item.text,
        message: `The glossary has no “${item.text}”.`,
        fixes,
      },
    ];
  });
}
