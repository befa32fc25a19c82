import type { Analysis } from '../../match/analysis';
import { readOnlyEntriesIn } from '../../match/read-only-entries';
import { unlessTooDeep } from '../../text/nesting';
import { overlapping } from '../../text/span';
import { isSuppressed } from '../suppression';
import { severityOf, type FindingCode } from './codes';
import type { DiagnosticRule, Finding, Fix, Flaw } from './finding';
import { fitted } from './fitted';
import { DIAGNOSTICS } from './index';
import { KG_LOAD, NOT_READ } from './kg-load';

const ALL_RULES: DiagnosticRule[] = Object.values(DIAGNOSTICS);
const RULES_WITHOUT_GRAPH = ALL_RULES.filter(({ needsGraph }) => !needsGraph);
const RULES_WITH_WORD_LISTS = [KG_LOAD, DIAGNOSTICS['avoided-term'], ...RULES_WITHOUT_GRAPH];
const cache = new WeakMap<Analysis, Finding[]>();

/** All the findings in a document. */
export function findingsIn(analysis: Analysis): Finding[] {
  if (!cache.has(analysis)) cache.set(analysis, findingsBy(rulesFor(analysis), analysis));
  return cache.get(analysis)!;
}

export function findingsBy(rules: DiagnosticRule[], analysis: Analysis): Finding[] {
  const findings = rules
    .flatMap((rule) => {
      const flaws = unlessTooDeep(() => rule.check(analysis));
      return flaws ? reported(rule, flaws, analysis) : reported(KG_LOAD, [NOT_READ], analysis);
    })
    .sort((a, b) => a.start - b.start);
  // A style guide's entries spell out the wrong forms on purpose.
  if (findings.length > 0 && readOnlyEntriesIn(analysis.path, analysis.graph).length > 0)
    for (const finding of findings) finding.needsPerson = true;
  return withoutDuplicates(findings);
}

/** The fix that may be applied with nobody watching, if any. */
export function sureFixOf({ code, severity, fixes, needsPerson }: Finding): Fix | undefined {
  const { fixesUnattended } = DIAGNOSTICS[code];
  const isWanted = fixesUnattended === 'unless-hint' ? severity !== 'hint' : fixesUnattended;
  return isWanted && !needsPerson ? fixes().find(({ sure }) => sure) : undefined;
}

export function rulesFor({ format, graph, path, wordLists }: Analysis): DiagnosticRule[] {
  if (!format) return [];
  // A data file of the glossary may name any term, and Lens does not change it.
  const source = path === undefined ? undefined : graph.file(path)?.format;
  if (source && !source.authoring && !format.markup) return [];
  if (graph.concepts.length > 0) return ALL_RULES;
  return wordLists.length > 0 ? RULES_WITH_WORD_LISTS : RULES_WITHOUT_GRAPH;
}

function withoutDuplicates(findings: Finding[]): Finding[] {
  const byCode = new Map<FindingCode, Finding[]>();
  return findings.filter((finding) => {
    const { yieldsTo } = DIAGNOSTICS[finding.code];
    if (!yieldsTo) return true;
    if (!byCode.has(yieldsTo))
      byCode.set(
        yieldsTo,
        findings.filter(({ code }) => code === yieldsTo),
      );
    return overlapping(byCode.get(yieldsTo)!, finding).length === 0;
  });
}

function reported({ code, silencedBy }: DiagnosticRule, flaws: Flaw[], analysis: Analysis): Finding[] {
  const severity = severityOf(code, analysis.context.severities);
  if (severity === 'off') return [];
  return flaws
    .map((flaw): Finding => {
      // The fields are written out, since spreading objects of many shapes is slow and a check may have thousands.
      const { start, end, message, subject, inIdentifier, rule, link, needsPerson } = flaw;
      const fixes = (): Fix[] => fitted(flaw.fixes(), analysis);
      return {
        start,
        end,
        code,
        severity: flaw.severity ?? severity,
        message,
        subject,
        inIdentifier,
        rule,
        link,
        needsPerson,
        fixes,
      };
    })
    .filter((finding) => !isSuppressed(analysis, finding, silencedBy === 'anywhere'));
}
