/** Learns `lens.links.never`. */
import { entryFor, idsListedIn } from '../../core/features/links/never-linked';
import { translationsOf } from '../../core/features/links/translations';
import { compareText } from '../../core/text/fold';
import { groupedBy } from '../../core/text/groups';
import { isHome } from '../../host/user-folders';
import { findRole } from '../../project/choose-role';
import { withGlossaries } from '../../project/config/project-config';
import { GlossaryLoader } from '../../project/glossary/loader';
import { View } from '../../project/view';
import { hasEverydayName } from './everyday';
import { linkCensus, scopeNameOf } from './link-census';
import { entryOf, type SurveyedSource } from './survey';
import { onMostPages, unwantedAmong, type Unwanted } from './unwanted-links';

export interface LearnedTerm extends Pick<Unwanted, 'pages' | 'linked' | 'reason'> {
  /** As the config would list it. */
  term: string;
  /** Without the scope that `term` may have. */
  name: string;
}

/**
 * The terms to add once `sources` are adopted, the commonest first, without those that are listed already or were
 * offered before. It reads every page, so it runs only when somebody asks to adopt.
 */
export async function learnNeverLinked(
  view: View,
  sources: SurveyedSource[],
  signal?: AbortSignal,
): Promise<LearnedTerm[]> {
  if (isHome(view.root)) return [];
  const trial = trialView(view, sources);
  const { graph } = trial;
  if (graph.concepts.length === 0) return [];
  const { never, offered } = view.config.lens.links ?? {};
  const settled = idsListedIn([...(never ?? []), ...(offered ?? [])], graph);
  const reviewed = new Set(Array.from(idsListedIn(offered ?? [], graph), (id) => scopeNameOf(graph.concept(id)!)));
  const found = [...(await linkCensus(trial, signal))].flatMap(([scope, pages]) => {
    const ofScope = unwantedAmong(pages, (id) => hasEverydayName(graph.concept(id)!, graph));
    // Once the team has reviewed the list, links are no longer evidence: a new term has none yet, and Lens may have
    // made the rest.
    const allowed = reviewed.has(scope) ? onMostPages(pages) : undefined;
    return ofScope.filter(({ id }) => !settled.has(id) && (allowed?.has(id) ?? true));
  });
  const foundIds = new Set(found.map(({ id }) => id));
  const translations = new Set(translationsOf(foundIds, graph).map(({ id }) => id));
  const unwanted = found.filter(({ id }) => !translations.has(id));
  const ids = new Set([...foundIds, ...translations]);
  // The meanings of a name share an entry if all are unwanted, and may spell it in different letter case.
  const entries = unwanted.map((one) => ({ ...one, term: entryFor(graph.concept(one.id)!, ids, graph) }));
  return [...groupedBy(entries, ({ term }) => term.toLowerCase()).values()]
    .map((meanings) => ({
      term: meanings[0]!.term,
      name: graph.concept(meanings[0]!.id)!.name,
      pages: meanings.reduce((sum, { pages }) => sum + pages, 0),
      linked: meanings.reduce((sum, { linked }) => sum + linked, 0),
      reason: meanings[0]!.reason,
    }))
    .sort((a, b) => b.pages - a.pages || compareText(a.term, b.term));
}

/**
 * The project as it would be with these sources, but without `lens.links.never`, so that one run's result does not
 * affect the next.
 */
function trialView(view: View, sources: SurveyedSource[]): View {
  const { files, root } = view;
  const adopted = withGlossaries(view.config, sources.map(entryOf), files);
  const config = { ...adopted, lens: { ...adopted.lens, links: { ...adopted.lens.links, never: undefined } } };
  const role = findRole(config, view.role.name)!;
  const loaded = sources.length > 0 ? new GlossaryLoader({ files }).load(config, role) : view.loaded;
  return View.of({ config, role, loaded, files, workingFolder: root }, view.whole);
}
