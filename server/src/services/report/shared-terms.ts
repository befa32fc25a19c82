/** What to ask a shared index about each avoided term. */
import type { Graph } from '../../core/glossary/graph';
import { otherSpellingsOf } from '../../core/language/japanese/katakana';
import { swapOf } from '../../core/match/swaps';
import { groupedBy } from '../../core/text/groups';
import { pathFrom } from '../../core/text/paths';
import { repositoryAround } from '../../host/git';
import { inSlices } from '../../host/pace';
import type { View } from '../../project/view';
import { RightTerms, usesOf, type TermUses } from '../remote/opensearch/term-uses';
import type { AvoidedRow } from './rows';

/** The query for each row. Rows that the index cannot count are left out. */
export async function questionsFor(
  view: View,
  rows: AvoidedRow[],
  signal: AbortSignal,
): Promise<Map<TermUses, AvoidedRow>> {
  const avoided = groupedBy(
    view.graph.terms.filter(({ kind }) => kind === 'avoided'),
    ({ text }) => text,
  );
  const byGraph = new Map<Graph, RightTerms>();
  const rightIn = (graph: Graph): RightTerms => {
    if (!byGraph.has(graph)) {
      const terms = graph.terms.flatMap(({ kind, text }) => (kind === 'avoided' ? [] : text));
      byGraph.set(graph, new RightTerms([...terms, ...graph.ignoredTerms], graph.language));
    }
    return byGraph.get(graph)!;
  };
  const questions = new Map<TermUses, AvoidedRow>();
  await inSlices(rows, signal, (row) => {
    const term = avoided.get(row.text)?.[0];
    // A row with no term comes from a word list or has wrong capitals, so only its exact spelling is looked for.
    const right = term ? rightIn(view.homeOf(term.concept).graph) : new RightTerms(row.instead, view.graph.language);
    // Pass a copy, since `swapOf` caches its result on the term, for whichever language asks first.
    const forms = term && [...swapOf({ ...term }, right.language).forms, ...otherSpellingsOf(term.text)];
    const uses = usesOf(row.text, forms, right);
    if (uses) questions.set(uses, row);
  });
  return questions;
}

/** The files that list avoided terms, by the paths that a push gives them. */
export function glossaryPathsOf({ graph, root }: View): string[] {
  const paths = graph.table.files.flatMap(({ path, concepts, wordLists = [] }) => [
    ...(concepts.some(({ avoided, incorrectForms }) => avoided.length > 0 || incorrectForms?.length) ? [path] : []),
    ...wordLists.flatMap(({ rules }) => rules.map((rule) => rule.path)),
  ]);
  const repository = repositoryAround(root) ?? root;
  return Array.from(new Set(paths), (path) => pathFrom(repository, path));
}
