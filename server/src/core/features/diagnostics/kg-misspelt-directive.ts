import { DIRECTIVES, isKnownDirective, splitList, type Directive } from '../../glossary/directives';
import type { Line } from '../../glossary/entry';
import { isRuleDirective } from '../../glossary/rule-directives';
import type { Analysis } from '../../match/analysis';
import { likelyMeant } from '../../text/distance';
import type { DiagnosticRule, Fix, Flaw } from './finding';
import { badValue, ruleDirectiveMeantBy } from './rule-directive-flaws';

/** Other tools' directives, which happen to be spelt nearly like ours. */
const OTHER_TOOLS_DIRECTIVES = ['type', 'route', 'routing', 'action', 'base', 'uri', 'created', 'updated', 'planned'];
/** The directives whose names are so distinct that any near miss is a typo. */
const DISTINCT_NAMES = [...Object.keys(DIRECTIVES).filter((name) => !isRuleDirective(name)), 'alias'];

export const KG_MISSPELT_DIRECTIVE: DiagnosticRule<'kg-misspelt-directive'> = {
  code: 'kg-misspelt-directive',
  summary: 'A directive is misspelt.',
  help: 'Correct it, or run `terraphim-agent check --fix`.',
  check,
  needsGraph: true,
  fixesUnattended: true,
  silencedBy: 'file',
};

function check({ graphFile }: Analysis): Flaw[] {
  const outline = graphFile?.outline ?? [];
  return [
    ...outline.flatMap(({ directives }) => directives.flatMap((one) => misspeltDirective(one, directives))),
    ...(graphFile?.entries ?? []).flatMap((entry) => entry.directives).flatMap(badValue),
    ...outline.flatMap((section) => section.body).flatMap(lackingColon),
  ];
}

function misspeltDirective(directive: Directive, beside: Directive[]): Flaw[] {
  const { name, nameSpan } = directive;
  if (isKnownDirective(name) || OTHER_TOOLS_DIRECTIVES.includes(name)) return [];
  const meant = likelyMeant(name, DISTINCT_NAMES) ?? ruleDirectiveMeantBy(directive, beside);
  if (!meant) return [];
  const sure = !isRuleDirective(meant);
  const fixes = (): Fix[] => [{ title: `Change to “${meant}::”`, edits: [{ ...nameSpan, text: meant }], sure }];
  return [
    {
      ...nameSpan,
      subject: name,
      severity: sure ? undefined : 'hint',
      message: `“${name}::” is not read. Did you mean “${meant}::”?`,
      fixes,
    },
  ];
}

const ONE_COLON = /^(\s*(?:[-*+]\s+)?)[*_]*(synonyms|alias(?:es)?|avoid)[*_]*:[*_]*(?=\s)/i;
const LONGEST_LIKELY_TERM = 3;

/**
 * Finds a directive with only one colon. Its items must be short: "Avoid: suspect" is a list, but "Avoid: calling it in
 * a loop" is a sentence.
 */
function lackingColon(line: Line): Flaw[] {
  const [head, lead = '', written = ''] = ONE_COLON.exec(line.text) ?? [];
  const name = written.toLowerCase();
  const items = head ? splitList(line.text.slice(head.length), 0, name) : [];
  if (items.length === 0 || items.some(({ text }) => text.split(' ').length > LONGEST_LIKELY_TERM)) return [];
  const span = { start: line.start + lead.length, end: line.start + head!.length };
  const fixes = (): Fix[] => [{ title: `Change to “${name}::”`, edits: [{ ...span, text: `${name}::` }] }];
  const message = `“${written}:” is not read with one colon. Did you mean “${name}::”?`;
  return [{ ...span, subject: name, message, fixes }];
}
