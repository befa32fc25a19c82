import type { Link } from '../../documents/structure';
import type { Analysis } from '../../match/analysis';
import { resolveConcepts } from '../../match/graph-matcher';
import { decodeUrl } from '../../text/escapes';
import { stemOf } from '../../text/paths';
import { destinationOf } from '../links/destination';
import { linkAll, linksAt, type LinkEdit } from '../links/link-terms';
import { isSameAnchor, placeOf } from '../links/resolve';
import type { Finding, Fix } from './finding';

export function unlinkedTerms(analysis: Analysis): Finding[] {
  return linkAll(analysis)
    .filter((link) => !link.editorOnly)
    .map(({ start, end, concept, mention }) => ({
      start,
      end,
      code: 'unlinked-term',
      message: `${concept.name} is in the glossary, and is not linked yet.`,
      subject: mention.terms[0]!.text,
      fixes: () => linksAt(analysis, mention).map(linkFix),
    }));
}

export function linkFix(link: LinkEdit): Fix {
  return {
    title: `Link to ${link.concept.name}${link.editorOnly ? ' (works only in the editor)' : ''}`,
    edits: [link],
  };
}

/** Only links into the graph: the others are not ours to judge. */
export function brokenLinks(analysis: Analysis): Finding[] {
  const resolved = new Set(analysis.conceptLinks.map((link) => link.start));
  return analysis.structure.links.flatMap((link): Finding[] => {
    if (resolved.has(link.start) || link.form === 'wiki' || link.form === 'reference') return [];
    const missing = missingTarget(analysis.slice(link.target), analysis);
    if (missing === undefined) return [];
    const message = `The glossary has no “${missing}”.`;
    return [
      { ...link.target, code: 'broken-link', message, subject: missing, fixes: () => repairs(link, missing, analysis) },
    ];
  });
}

function missingTarget(target: string, analysis: Analysis): string | undefined {
  if (/^kg:/i.test(target)) return decodeUrl(target.slice(3));
  const { graph, context } = analysis;
  const place = /\.md|^#/i.test(target) ? placeOf(target, analysis) : undefined;
  if (!place) return undefined;
  const file = graph.file(place.path);

  const lacksAnchor = place.anchor && file?.anchors?.every((anchor) => !isSameAnchor(anchor, place.anchor));
  if (file) return lacksAnchor ? place.anchor : undefined;
  const inGraph =
    /\.md$/i.test(place.path) && context.graphFolders.some((folder) => place.path.startsWith(`${folder}/`));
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
