import { slug } from 'github-slugger';
import type { Link } from '../../documents/structure';
import { isGlossaryName } from '../../glossary/formats/index';
import type { Analysis } from '../../match/analysis';
import { resolveConcepts } from '../../match/graph-matcher';
import { targetKindOf } from '../../targets/index';
import type { DiagnosticRule, Fix, Flaw } from './finding';
import { fitted } from './fitted';

export const BROKEN_LINK: DiagnosticRule<'broken-link'> = {
  code: 'broken-link',
  summary: 'A link into the glossary leads nowhere.',
  help: 'Point it at a concept that exists, or remove it.',
  check,
  needsGraph: true,
  silencedBy: 'block',
};

/** Checks only the links into the glossary. Other links are not ours to judge. */
function check(analysis: Analysis): Flaw[] {
  const resolved = new Set(analysis.conceptLinks.map((link) => link.start));
  return analysis.links.flatMap((link): Flaw[] => {
    if (resolved.has(link.start) || link.form === 'reference') return [];
    const missing = targetKindOf(link).missingAt?.(analysis.slice(link.target), analysis, analysis.slice(link.label));
    if (missing === undefined) return [];
    const isInDoubt = targetKindOf(link).mayLeadElsewhere?.(missing, analysis);
    const message = `The glossary has no “${missing}”.${isInDoubt ? ' It may be a term of another project.' : ''}`;
    const passedInFirstRelease = /^kg:/i.test(analysis.slice(link.target)) && namesHeading(missing, analysis);
    const severity = isInDoubt || passedInFirstRelease ? 'hint' : undefined;
    return [{ ...link.target, message, severity, subject: missing, fixes: () => repairs(link, missing, analysis) }];
  });
}

/**
 * Whether the missing target is a heading of a glossary page. Release 1.0 wrongly took some such headings for concepts,
 * so a link to one passed then.
 */
function namesHeading(missing: string, { graph }: Analysis): boolean {
  const anchor = slug(missing.slice(missing.indexOf('#') + 1));
  const pages = [...new Set(graph.concepts.flatMap(({ sources }) => sources[0]?.path ?? []))].filter(isGlossaryName);
  return pages.some((path) => graph.whole.file(path)?.anchors?.includes(anchor));
}

function repairs(link: Link, missing: string, analysis: Analysis): Fix[] {
  const label = analysis.slice(link.label);
  const meant = new Set([...resolveConcepts(analysis.graph, missing), ...resolveConcepts(analysis.graph, label)]);
  const { targetOf, nearestTo, labelled } = targetKindOf(link);
  const showsTarget = link.label.start === link.target.start;
  const fixTo = (name: string, text: string): Fix => ({
    title: `Link to ${name}`,
    edits: [{ ...link.target, text: analysis.format?.markup?.escapeTarget?.(text) ?? text }],
  });
  const fixes = [...meant].flatMap((concept) => {
    const target = targetOf(concept, analysis, label);
    // A link that showed its target keeps the author's words as its label.
    return target ? fixTo(concept.name, showsTarget && labelled ? labelled(label, target) : target) : [];
  });
  for (const { target, concept } of nearestTo?.(missing, analysis) ?? [])
    if (!meant.has(concept) || fitted(fixes, analysis).length === 0) fixes.push(fixTo(target, target));
  const removal = { title: 'Remove the link', edits: [{ start: link.start, end: link.end, text: label }] };
  return link.form === 'definition' ? fixes : [...fixes, removal];
}
