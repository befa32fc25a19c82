/** Rewrite rules, applied to the commands that a document holds. */
import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import type { Analysis } from '../../match/analysis';
import { describeRewrite, findRewrites } from '../../shell/rewrite';
import type { Span } from '../../text/span';
import type { Finding } from './finding';

/** Shell source, and the document's offset for each offset in it. */
interface Script {
  text: string;
  offsetOf: (offset: number) => number;
}

const SHELL_FENCE =
  /^(?:`{3,}|~{3,})[ \t]*(sh|bash|zsh|shell|shellscript|console|shell-?session|sh-session)(?![\w-]).*/i;
const PROMPT = /^[ \t]*[$%] /;

export function commandFindings(analysis: Analysis): Finding[] {
  const { rewriteRules = [] } = analysis.context;
  if (rewriteRules.length === 0) return [];
  return scriptsIn(analysis).flatMap(({ text, offsetOf }) => {
    const placed = <T extends Span>(span: T): T => ({ ...span, start: offsetOf(span.start), end: offsetOf(span.end) });
    return findRewrites(text, rewriteRules).map((found): Finding => {
      const { matched, replacement, edits } = found;
      return {
        ...placed({ start: found.start, end: found.end }),
        code: 'avoided-command',
        subject: matched,
        message: describeRewrite(found),
        fixes: () =>
          edits.length > 0 ? [{ title: `Change to “${replacement}”`, edits: edits.map(placed), sure: true }] : [],
      };
    });
  });
}

function scriptsIn(analysis: Analysis): Script[] {
  const { kind, text } = analysis;
  // A rule's own file may show the command that it replaces.
  if (kind?.type === 'markdown' && !isRuleFile(analysis))
    return analysis.structure.codeBlocks.flatMap((block) => codeBlockScripts(analysis.slice(block), block.start));
  if (kind?.type !== 'code') return [];
  if (kind.commands === 'package-scripts') return packageScripts(text);
  return kind.commands === 'shell' ? [{ text, offsetOf: (offset) => offset }] : [];
}

function isRuleFile({ path, context }: Analysis): boolean {
  return (context.rewriteRules ?? []).some(({ file }) => path === file || path === `${context.root}/${file}`);
}

/** What is not shell is blanked rather than cut, so that offsets stay. */
function codeBlockScripts(block: string, start: number): Script[] {
  const opener = SHELL_FENCE.exec(block)?.[0];
  if (!opener) return [];
  const blank = (text: string): string => ' '.repeat(text.length);
  const margin = /\n([ \t]*(?:>[ \t]*)+)(?:`{3,}|~{3,})\s*$/.exec(block.slice(-200))?.[1] ?? '';
  const quoteMarks = new RegExp(`^(?:[ \\t]*>){${margin.split('>').length - 1}}`, 'gm');
  let lines = (blank(opener) + block.slice(opener.length))
    .replace(quoteMarks, blank)
    .replace(/(?<![`~])(?:`{3,}|~{3,})\s*$/, '')
    // `<name>` is a placeholder, which Bash would read as two redirects.
    .replace(/(?<![<\w])<([a-z][\w.-]*)>/gi, '_$1_')
    .split('\n');
  if (lines.some((line) => PROMPT.test(line))) {
    // A session: what follows no prompt is output.
    let goesOn = false;
    lines = lines.map((line) => {
      const isCommand = goesOn || PROMPT.test(line);
      goesOn = isCommand && /\\\s*$/.test(line);
      return isCommand ? line.replace(PROMPT, blank) : blank(line);
    });
  }
  return [{ text: lines.join('\n'), offsetOf: (offset) => start + offset }];
}

function packageScripts(json: string): Script[] {
  const root = parseTree(json.replace(/^\uFEFF/, ' '));
  const scripts = root && findNodeAtLocation(root, ['scripts']);
  return (scripts?.children ?? []).flatMap(({ children: [, node] = [] }) => {
    if (node?.type !== 'string') return [];
    const written = json.slice(node.offset + 1, node.offset + node.length);
    const offsets = Array.from(written.matchAll(/\\u.{4}|\\.|[^]/g), ({ index }) => node.offset + 1 + index);
    return { text: node.value as string, offsetOf: (offset: number) => offsets[offset] ?? node.offset + node.length };
  });
}
