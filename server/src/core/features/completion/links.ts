import type { OpenLink } from '../../documents/formats/format';
import type { Concept } from '../../glossary/concept';
import { PAGE_ENDINGS } from '../../glossary/formats/index';
import type { Graph } from '../../glossary/graph';
import type { Analysis } from '../../match/analysis';
import { matcherOf } from '../../match/graph-matcher';
import { targetKindOf } from '../../targets/index';
import { typedMacroId } from '../../targets/macro';
import { termKey } from '../../text/fold';
import { lineAround } from '../../text/lines';
import { MOST_COMPLETIONS, type Completion } from './item';
import { termIndexOf } from './term-index';

/** Completes the destination of a link. Undefined anywhere else. */
export function completeLink(analysis: Analysis, offset: number): Completion[] | undefined {
  const { text, graph } = analysis;
  const before = text.slice(Math.max(lineAround(text, offset).start, offset - 200), offset);
  const link = analysis.format?.markup && (openMacro(before, graph) ?? analysis.format.markup.openLinkAt(before));
  if (!link) return undefined;
  const { typed, label, closer } = link;
  const isAddress = link.targetKind === 'address' || link.targetKind === 'hyperlink';
  const { targetOf, typedTargetOf = targetOf } = targetKindOf(link);
  if (link.isImage || /^(?:[a-z]+:\/|#)/.test(typed)) return [];

  const query = isAddress ? typed.replace(/^kg:|^.*\//, '').replace(/\.\w*$/, withoutPageEnding) : typed;
  const labelled =
    label !== undefined && query === ''
      ? matcherOf(graph)
          .find(label)
          .flatMap(({ terms }) => terms.map((term) => term.concept))
      : [];
  const own = analysis.definedAt(offset);
  return [
    ...new Set([...labelled, ...conceptsMatching(graph, link.query ?? query).map(({ concept }) => concept)]),
  ].flatMap((concept): Completion[] => {
    const target = typedTargetOf(concept, analysis);
    const folder = /^.*\//.exec(typed)?.[0] ?? '';
    if (concept === own || target === undefined || (isAddress && !target.startsWith(folder))) return [];
    const after = analysis.text.slice(offset, offset + closer.length);
    const words = link.wordsFor ? link.wordsFor(concept.name, after) : '';
    const written = analysis.format?.markup?.escapeTarget?.(target) ?? target;
    const text = words === undefined ? written : written + words + (after === closer ? '' : closer);
    return [
      { start: offset - typed.length, end: offset, kind: 'link', label: concept.name, text, concept, detail: target },
    ];
  });
}

function openMacro(before: string, graph: Graph): OpenLink | undefined {
  const typed = typedMacroId(before, graph);
  return typed === undefined ? undefined : { typed, targetKind: 'macro', isImage: false, closer: '' };
}

/** Removes a page's ending, such as `.md`, even if it is only half typed. */
function withoutPageEnding(typed: string): string {
  return PAGE_ENDINGS.some((ending) => ending.startsWith(typed)) ? '' : typed;
}

/** The concepts with a term that has a word starting with `query`, each with the best such term. */
export function conceptsMatching(
  graph: Graph,
  query: string,
  limit = MOST_COMPLETIONS,
): { concept: Concept; term: string }[] {
  const key = termKey(query.trim());
  if (key.length < 2) {
    const concepts = graph.concepts.filter(({ name }) => name.slice(0, key.length).toLowerCase() === key);
    return concepts.slice(0, limit).map((concept) => ({ concept, term: concept.name }));
  }
  const terms = new Map<Concept, string>();
  for (const { concept, text } of termIndexOf(graph).startingWith(key)) {
    if (terms.size >= limit) break;
    if (!terms.has(concept)) terms.set(concept, termKey(concept.name).includes(key) ? concept.name : text);
  }
  return Array.from(terms, ([concept, term]) => ({ concept, term }));
}
