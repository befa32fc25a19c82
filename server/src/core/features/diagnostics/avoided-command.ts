/** Rewrite rules, applied to the commands that a document holds. */
import type { ShellScript } from '../../documents/formats/format';
import type { Analysis } from '../../match/analysis';
import { describeRewrite, findRewrites } from '../../shell/rewrite';
import { joinPath } from '../../text/paths';
import type { Span } from '../../text/span';
import type { DiagnosticRule, Flaw } from './finding';

export const AVOIDED_COMMAND: DiagnosticRule<'avoided-command'> = {
  code: 'avoided-command',
  summary: 'A rewrite rule replaces this command.',
  help: 'Write the command that the message names.',
  check,
  needsGraph: false,
  // A command is code, so even a sure fix is left to a person.
  fixesUnattended: false,
  silencedBy: 'block',
};

function check(analysis: Analysis): Flaw[] {
  const { rewriteRules = [] } = analysis.context;
  if (rewriteRules.length === 0) return [];
  return scriptsIn(analysis).flatMap(({ text, offsetOf }) => {
    const placed = <T extends Span>(span: T): T => ({ ...span, start: offsetOf(span.start), end: offsetOf(span.end) });
    return findRewrites(text, rewriteRules).map((found): Flaw => {
      const { matched, replacement, edits } = found;
      return {
        ...placed({ start: found.start, end: found.end }),
        subject: matched,
        message: describeRewrite(found),
        fixes: () =>
          edits.length > 0 ? [{ title: `Change to “${replacement}”`, edits: edits.map(placed), sure: true }] : [],
      };
    });
  });
}

function scriptsIn(analysis: Analysis): ShellScript[] {
  const find = analysis.format?.shellScriptsIn;
  // A rule's own file may show the command that it replaces.
  return find && !isRuleFile(analysis) ? find(analysis) : [];
}

function isRuleFile({ path, context }: Analysis): boolean {
  return (context.rewriteRules ?? []).some(({ file }) => path === file || path === joinPath(context.root, file));
}
