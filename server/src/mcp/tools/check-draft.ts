import * as z from 'zod/mini';
import { counted } from '../../core/text/counted';
import { isFailure } from '../../core/match/context';
import { pageIn } from '../../core/text/scope';
import { baselineOf } from '../../services/check/baseline';
import { checkText, type CheckedText, type FindingWithFixes } from '../../services/check/check-text';
import { findingRow, rangeRow } from '../../services/check/file-findings';
import { uncheckedNotice } from '../../services/documents';
import { noticeOf } from '../../services/omissions';
import { finding, findingLine, range } from '../finding';
import { described, role } from '../parameters';
import { defineTool } from '../tool';

/** A host cuts off a long answer, and the corrected text comes last. */
const MOST_LISTED = 50;

const fix = z.object({ title: z.string(), edits: z.array(z.object({ ...range, new_text: z.string() })) });
const findingWithFixes = z.extend(finding, { text: z.string(), fixes: z.array(fix) });

export const checkDraft = defineTool({
  name: 'check_draft',
  title: 'Check a draft',
  description:
    "Checks a text against the team's glossary and style rules, as CI will. Returns each finding with its possible " +
    'fixes, and the text with the safe fixes applied. You must settle the findings that are not fixable. No file is changed.',
  input: {
    text: described('The draft: a page, a passage, a commit message or source code.', z.string()),
    path: described(
      'The file that the draft is for, or a folder that ends in /. It need not exist. It decides the format, the ' +
        'glossary and the language. By default the draft is Markdown in the working folder.',
      z.optional(z.string()),
    ),
    role,
    hints: described('Also report hints, which never fail a check.', z._default(z.boolean(), false)),
  },
  output: {
    role: z.string(),
    checked: z.boolean(),
    passed: z.boolean(),
    findings: z.array(findingWithFixes),
    corrected_text: z.string(),
    fixed: z.number(),
    remaining: z.number(),
  },
  async run({ text, hints, ...where }, session) {
    const { view, notices } = await session.useAt(where);
    const named = where.path ? session.confine(where.path) : undefined;
    const isFolder = named && (where.path!.endsWith('/') || view.files.info(named)?.type === 'folder');
    const file = isFolder ? pageIn(named) : named;
    const result = checkText(view, text, file, hints);
    if (!result) {
      const data = { checked: false, passed: true, findings: [], corrected_text: text, fixed: 0, remaining: 0 };
      return {
        content: ['The draft was not checked.'],
        data: { role: view.role.name, ...data },
        notices: [...notices, uncheckedNotice(view, file!)],
      };
    }
    const { passed, corrected, fixed, remaining, unread } = result;
    const findings = mostPressing(result.findings).map((one) => rowOf(file ? session.nameOf(file) : 'text', one));
    const baselineProblem = file && baselineOf(view).problem;
    return {
      content: [summaryOf(result), ...findings.map(linesOf), ...(fixed > 0 ? ['Corrected text:', corrected] : [])],
      data: { role: view.role.name, checked: true, passed, findings, corrected_text: corrected, fixed, remaining },
      notices: [
        ...notices,
        ...(baselineProblem ? [baselineProblem.message] : []),
        ...unread.map(noticeOf),
        ...(findings.length < result.findings.length ? [unlistedNotice(result)] : []),
      ],
    };
  },
});

/** The findings that the agent has to settle are kept before the others. The order stays that of the text. */
function mostPressing(findings: FindingWithFixes[]): FindingWithFixes[] {
  const needsAgent = (found: FindingWithFixes): number => Number(isFailure(found) && !found.fixable);
  const kept = new Set([...findings].sort((a, b) => needsAgent(b) - needsAgent(a)).slice(0, MOST_LISTED));
  return findings.filter((found) => kept.has(found));
}

function unlistedNotice({ findings }: CheckedText): string {
  return `Only ${MOST_LISTED} of the ${findings.length} findings are listed. The corrected text has every automatic fix. Settle what is listed, then check again.`;
}

function rowOf(path: string, found: FindingWithFixes): z.output<typeof findingWithFixes> {
  const fixes = found.fixes.map(({ title, edits }) => ({
    title,
    edits: edits.map((edit) => ({ ...rangeRow(edit.range), new_text: edit.text })),
  }));
  return { ...findingRow(path, found), text: found.text, fixes };
}

function summaryOf({ passed, findings, fixed, remaining }: CheckedText): string {
  const verdict = `The draft ${passed ? 'passes' : 'does not pass'}`;
  if (findings.length === 0) return `${verdict}, with no findings.`;
  return `${verdict}: ${counted(findings.length, 'finding')}, ${fixed} fixed, ${remaining} left for you to settle.`;
}

function linesOf(row: z.output<typeof findingWithFixes>): string {
  const choices = row.fixes.map(({ title }) => `  Possible fix: ${title}`);
  return [findingLine(row), ...(row.fixable ? ['  Fixed in the corrected text.'] : choices)].join('\n');
}
