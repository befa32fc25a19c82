/** Rewrite rules, applied to the commands that a text holds: in its shell blocks, its code spans and its sentences. */
import type { Run } from '../../documents/structure';
import type { Analysis } from '../../match/analysis';
import { findRewrites } from '../../shell/rewrite';
import type { RewriteRule } from '../../shell/rewrite-rules';
import { escapeRegExp } from '../../text/escapes';
import { shifted, type Edit, type Span } from '../../text/span';
import { AVOIDED_COMMAND } from '../diagnostics/avoided-command';

/** A command that a rule matches. It has no edits if it is right already, or if the rule cannot safely rewrite it. */
export interface NamedCommand extends Span {
  edits: Edit[];
}

const LONGEST_COMMAND = 200;

/** In order of position. */
export function namedCommands(analysis: Analysis): NamedCommand[] {
  const rules = analysis.context.rewriteRules ?? [];
  if (rules.length === 0) return [];
  const { blocks, codeSpans } = analysis.structure;
  const inBlocks = AVOIDED_COMMAND.check(analysis).map((found) => ({ ...found, edits: found.fixes()[0]?.edits ?? [] }));
  const inSpans = codeSpans.flatMap((span) =>
    findRewrites(analysis.slice(span).replaceAll('`', ' '), rules).map((found) => ({
      ...shifted(found, span.start),
      edits: found.edits.map((edit) => shifted(edit, span.start)),
    })),
  );
  const phrases = phrasesOf(rules);
  // A command may need markup characters, so it is rewritten only in prose with no edit limit, or after a `$` prompt.
  const inProse = blocks
    .flatMap(({ runs }) => runs)
    .map((run) => (analysis.text.startsWith('$ ', run.start) ? { ...run, limit: undefined } : run))
    .filter(({ limit }) => !limit)
    .flatMap((run) =>
      [...analysis.slice(run).matchAll(phrases)].flatMap(({ index, 0: words }) => {
        const start = run.start + index;
        return inSentence(analysis, { start, end: start + words.length }, run, rules) ?? [];
      }),
    );
  return [...inBlocks, ...inSpans, ...inProse].sort((a, b) => a.start - b.start);
}

/** What the rules write is matched too, so that `uv run pytest` is not found to hold `pytest`. */
function phrasesOf(rules: readonly RewriteRule[]): RegExp {
  const phrases = rules.flatMap(({ from, to, bare = to }) => [...from, to, bare]).sort((a, b) => b.length - a.length);
  const choices = phrases.map((words) => words.map(escapeRegExp).join('[ \\t]+')).join('|');
  return new RegExp(`(?<![\\p{L}\\d_./@$-])(?:${choices})(?![\\p{L}\\d_/@-]|\\.\\w)`, 'giu');
}

function inSentence(
  { text, language }: Analysis,
  span: Span,
  run: Run,
  rules: readonly RewriteRule[],
): NamedCommand | undefined {
  const phrase = text.slice(span.start, span.end);
  const rest = text.slice(span.end, Math.min(run.end, span.end + LONGEST_COMMAND));
  const words = /^(?:[ \t]+[\w@./=:^~+-]*[\w/])*/.exec(rest)![0].split(/\s+/).slice(1);
  const stop = words.findIndex(language.usage.endsCommand);
  const operands = stop < 0 ? words : words.slice(0, stop);
  // `find` and `make` are commands only where a line reads as one.
  const startsCommand = /(?:^|[\n;&|$])[ \t]*$/.test(text.slice(Math.max(0, span.start - 20), span.start));
  const isWord = !phrase.includes(' ') && language.isDictionaryWord(phrase.toLowerCase());
  if (isWord && (!startsCommand || stop >= 0 || phrase !== phrase.toLowerCase())) return undefined;

  const [found] = findRewrites([phrase, ...operands].join(' '), rules);
  // A command in a sentence is never run, so it can be rewritten even if the rule has no `bare::` form.
  const applies = found && (!found.heldBack || operands.length === 0) && mayHold(run, found.replacement);
  return { ...span, edits: applies ? [{ ...span, text: found.replacement }] : [] };
}

function mayHold({ limit }: Run, command: string): boolean {
  return !limit || (limit === 'words-only' && /^[\p{L}\d ./-]+$/u.test(command));
}
