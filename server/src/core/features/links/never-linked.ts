/** The concepts that Link Terms and hints skip. A user can still link one by hand. */
import type { Concept } from '../../glossary/concept';
import type { Graph } from '../../glossary/graph';
import type { DocumentContext } from '../../match/context';
import { resolveConcepts } from '../../match/graph-matcher';
import { termKey } from '../../text/fold';
import { translationsOf } from './translations';

export const NEVER_SETTING = 'lens.links.never';

/**
 * A suffix that picks the meaning of a name outside all scopes. Its other meanings have titles, such as `Policy
 * (billing)`.
 */
const UNSCOPED = ' (elsewhere)';

const listedIds = new WeakMap<readonly string[], { graph: Graph; ids: Set<string> }>();

/** The directive or the setting that keeps a concept from being suggested for linking, if one does. */
export function neverLinkedBy(
  concept: Concept,
  graph: Graph,
  { neverLinked: entries }: DocumentContext,
): string | undefined {
  if (concept.neverLinked) return 'link:: never';
  if (!entries?.length) return undefined;
  let listed = listedIds.get(entries);
  if (listed?.graph !== graph.whole)
    listedIds.set(entries, (listed = { graph: graph.whole, ids: idsListedIn(entries, graph.whole) }));
  return listed.ids.has(concept.id) ? NEVER_SETTING : undefined;
}

/** The ids of the concepts that the setting lists, and of their translations. */
export function idsListedIn(entries: readonly string[], whole: Graph): Set<string> {
  const ids = new Set(entries.flatMap((entry) => conceptsMeantBy(entry.trim(), whole)).map(({ id }) => id));
  return new Set([...ids, ...translationsOf(ids, whole).map(({ id }) => id)]);
}

/**
 * How the setting should list a concept: by its name, or by its title if the name has a meaning that is not in `ids`.
 */
export function entryFor(concept: Concept, ids: ReadonlySet<string>, whole: Graph): string {
  if (whole.meanings(concept.name).every(({ id }) => ids.has(id))) return concept.name;
  return concept.holdsIn ? whole.titleOf(concept) : concept.name + UNSCOPED;
}

/** A name means its own concept, and not also those that have it as a synonym. */
function conceptsMeantBy(entry: string, whole: Graph): readonly Concept[] {
  const named = whole.meanings(entry);
  if (named.length > 0) return named;
  if (entry.toLowerCase().endsWith(UNSCOPED))
    return whole.meanings(entry.slice(0, -UNSCOPED.length)).filter(({ holdsIn }) => !holdsIn);
  return whole.termsByKey.get(termKey(entry))?.map(({ concept }) => concept) ?? resolveConcepts(whole, entry);
}
