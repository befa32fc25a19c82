import { slug } from 'github-slugger';
import type { Link } from '../../documents/structure';
import { isGlossaryName, PAGE_ENDINGS, pageEndingOf } from '../../glossary/formats/index';
import type { Analysis } from '../../match/analysis';
import { resolveConcepts } from '../../match/graph-matcher';
import { isSameAnchor, placeOf } from '../../match/link-targets';
import { decodeUrl } from '../../text/escapes';
import { isUnderFolder, stemOf } from '../../text/paths';
import { destinationOf } from '../links/destination';
import type { DiagnosticRule, Fix, Flaw } from './finding';

export const BROKEN_LINK: DiagnosticRule<'broken-link'> = {
  code: 'broken-link',
  summary: 'A link into the glossary leads nowhere.',
  help: 'Point it at a concept that exists, or remove it.',
  check,
  needsGraph: true,
  silencedBy: 'block',
};

/** Only links into the graph: the others are not ours to judge. */
function check(analysis: Analysis): Flaw[] {
  const resolved = new Set(analysis.conceptLinks.map((link) => link.start));
  return analysis.structure.links.flatMap((link): Flaw[] => {
    if (resolved.has(link.start) || link.form === 'wiki' || link.form === 'reference') return [];
    const missing = missingTarget(analysis.slice(link.target), analysis);
    if (missing === undefined) return [];
    const message = `The glossary has no “${missing}”.`;
    const severity = /^kg:/i.test(analysis.slice(link.target)) && namesHeading(missing, analysis) ? 'hint' : undefined;
    return [{ ...link.target, message, severity, subject: missing, fixes: () => repairs(link, missing, analysis) }];
  });
}

/** Release 1.0 took some headings of a glossary.md for concepts that are none, and a link to one passed then. */
function namesHeading(missing: string, { graph }: Analysis): boolean {
  const anchor = slug(missing.slice(missing.indexOf('#') + 1));
  const pages = [...new Set(graph.concepts.flatMap(({ sources }) => sources[0]?.path ?? []))].filter(isGlossaryName);
  return pages.some((path) => graph.whole.file(path)?.anchors?.includes(anchor));
}

function missingTarget(target: string, analysis: Analysis): string | undefined {
  if (/^kg:/i.test(target)) return decodeUrl(target.slice(3));
  const { graph, context } = analysis;
  const lower = target.toLowerCase();
  const mayBePage = lower.startsWith('#') || PAGE_ENDINGS.some((ending) => lower.includes(ending));
  const place = mayBePage ? placeOf(target, analysis) : undefined;
  if (!place) return undefined;
  const file = graph.whole.file(place.path);

  const lacksAnchor = place.anchor && file?.anchors?.every((anchor) => !isSameAnchor(anchor, place.anchor));
  if (file) return lacksAnchor ? place.anchor : undefined;
  const inGraph =
    pageEndingOf(place.path) !== '' && context.graphFolders.some((folder) => isUnderFolder(folder, place.path));
  return inGraph && !context.fileExists(place.path) ? stemOf(place.path) : undefined;
}

function repairs(link: Link, missing: string, analysis: Analysis): Fix[] {
  const label = analysis.slice(link.label);
  const meant = new Set([...resolveConcepts(analysis.graph, missing), ...resolveConcepts(analysis.graph, label)]);
  const fixes = [...meant].flatMap((concept): Fix[] => {
    const text = destinationOf(concept, analysis);
    return text ? [{ title: `Link to ${concept.name}`, edits: [{ ...link.target, text }] }] : [];
  });
  const removal = { title: 'Remove the link', edits: [{ start: link.start, end: link.end, text: label }] };
  return link.form === 'definition' ? fixes : [...fixes, removal];
}
