import { isOnPage, type Concept } from '../glossary/concept';
import { pageEndingOf } from '../glossary/formats/index';
import { baseName, isUnderFolder } from '../text/paths';
import type { LinkOrigin, TargetKind } from './target-kind';

/** `[[invoice]]`, `[[kg/invoice.md]]`, `[[Credit Note]]`, `[[glossary#Credit Note]]`. */
export const WIKI: TargetKind = {
  conceptsAt(target, origin) {
    const concept = conceptNamed(target.trim(), origin);
    return concept ? [concept] : [];
  },
  targetOf: (concept, origin) => (hasPage(concept, origin) ? concept.id : undefined),
  typedTargetOf: ({ id }) => id,
};

/** Whether other tools that read double brackets would find the concept by them. */
function hasPage({ url, sources }: Concept, { context }: LinkOrigin): boolean {
  return !url && sources.some((source) => isOnPage(source) && isUnderFolder(context.root, source.path));
}

function conceptNamed(target: string, { graph }: LinkOrigin): Concept | undefined {
  const [page = '', section] = target.split('#');
  const name = baseName(page.replace(/\/+$/, ''));
  const stem = name.slice(0, name.length - pageEndingOf(name).length);
  const inSection = section === undefined ? undefined : (graph.concept(`${stem}#${section}`) ?? graph.named(section));
  const isThere = inSection?.id.startsWith(`${stem.toLowerCase()}#`);
  return graph.concept(target) ?? graph.named(target) ?? (isThere ? inSection : undefined) ?? graph.concept(stem);
}
