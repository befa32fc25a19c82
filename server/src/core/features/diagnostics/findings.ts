import type { Analysis } from '../../match/analysis';
import { mentionAt } from '../../match/mentions';
import { TOO_DEEP, unlessTooDeep } from '../../text/nesting';
import { touches, type Span } from '../../text/span';
import { linksAt } from '../links/link-terms';
import { commandFindings } from './avoided-command';
import { avoidedTerms, replacementsAt } from './avoided-term';
import { checklistFindings } from './checklist-missing';
import { conceptFileFindings, conceptFileFixesAt } from './concept-file';
import { severityOf, type Finding, type Fix, type Severity } from './finding';
import { brokenLinks, linkFix, unlinkedTerms } from './links';
import { ignoreHere, isSuppressed } from './suppression';

export type Reported = Finding & { severity: Severity };

/** An edit of the document, or a word for the project's `ignoreTerms`. */
export type QuickFix = (Fix | { title: string; ignoreTerm: string }) & { finding?: Reported };

/** With no graph, a document is worth parsing only for a checklist that it asks for, or for a rewrite rule. */
const CHECKS_WITHOUT_GRAPH = [checklistFindings, commandFindings];
const CHECKS = [unreadable, avoidedTerms, unlinkedTerms, brokenLinks, ...CHECKS_WITHOUT_GRAPH, conceptFileFindings];

const NOT_READ: Finding = {
  start: 0,
  end: 0,
  code: 'kg-load',
  subject: '',
  message: `This file ${TOO_DEEP}.`,
  fixes: () => [],
};

const cache = new WeakMap<Analysis, Reported[]>();

/** All that the document is told unasked. */
export function findingsIn(analysis: Analysis): Reported[] {
  let findings = cache.get(analysis);
  if (findings) return findings;
  const checks = analysis.graph.concepts.length > 0 ? CHECKS : CHECKS_WITHOUT_GRAPH;
  findings = checks
    .flatMap((check) => (analysis.format ? (unlessTooDeep(() => check(analysis)) ?? [NOT_READ]) : []))
    .flatMap((finding) => {
      const severity = severityOf(finding.code, analysis.context.severities);
      return severity === 'off' || isSuppressed(analysis, finding) ? [] : [{ ...finding, severity }];
    })
    .sort((a, b) => a.start - b.start);
  cache.set(analysis, findings);
  return findings;
}

function unreadable({ structure }: Analysis): Finding[] {
  return structure.tooDeep ? [NOT_READ] : [];
}

/** The fixes of the findings there, then what the mention at the cursor offers, then the ways to silence a finding. */
export function quickFixesAt(analysis: Analysis, span: Span): QuickFix[] {
  const findings = findingsIn(analysis).filter((finding) => touches(finding, span));
  const fixes: QuickFix[] = findings.flatMap((finding) => finding.fixes().map((fix) => ({ ...fix, finding })));
  const mention = analysis.graph.concepts.length > 0 ? mentionAt(analysis, span.start) : undefined;
  const offered = mention ? [...replacementsAt(analysis, mention), ...linksAt(analysis, mention).map(linkFix)] : [];
  for (const fix of [...offered, ...conceptFileFixesAt(analysis, span.start)]) {
    if (!fixes.some(({ title }) => title === fix.title)) fixes.push(fix);
  }
  for (const finding of findings) {
    const which = findings.length > 1 ? `: ${finding.subject.replaceAll('_', ' ')}` : '';
    fixes.push(...ignoreHere(analysis, finding).map((fix) => ({ ...fix, title: fix.title + which, finding })));
    if (finding.code === 'avoided-term' || finding.code === 'unlinked-term') {
      fixes.push({ title: `Never match this word${which}`, ignoreTerm: finding.subject, finding });
    }
  }
  return fixes;
}
