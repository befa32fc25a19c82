import { applyEdits, type Edit, type Span } from '../text/span';
import type { ShellKind, ShellLine, ShellWord, SimpleCommand } from './command';
import { parseShell } from './parse';
import { readingsOf } from './readings';
import { foldCommandWord, type RewriteRule } from './rewrite-rules';
import { windowsCallOf } from './windows/call';

/** The words of a command that a rule names. */
export interface CommandRewrite extends Span {
  matched: string;
  replacement: string;
  rule: RewriteRule;
  /** None if it is only reported. */
  edits: Edit[];
  /** Why it is only reported. */
  heldBack?: string;
}

export interface Rewritten {
  command: string;
  rewrites: CommandRewrite[];
}

interface Synonym {
  rule: RewriteRule;
  from: string[];
}

/** Windows has programs of its own under these names, which take other arguments. */
const OTHER_ON_WINDOWS = ['find', 'sort', 'more', 'timeout', 'tree'];
const WINDOWS_EXTENSION = /\.(?:exe|cmd)$/i;

/** With no `shell`, it makes only the changes that are right in every shell that the line may be meant for. */
export function rewriteCommand(line: string, rules: readonly RewriteRule[], shell?: ShellKind): Rewritten {
  const synonyms = synonymsIn(line, rules);
  const readings = synonyms.length > 0 ? readingsOf(line, shell) : [];
  const [first = [], ...others] = readings.map((reading) => rewritesIn(reading, synonyms, line));
  const outcomeOf = ({ start, edits }: CommandRewrite): string => JSON.stringify([start, edits]);
  const outcomes = others.map((rewrites) => new Set(rewrites.map(outcomeOf)));
  const rewrites = first.filter((rewrite) => outcomes.every((found) => found.has(outcomeOf(rewrite))));
  const edits = rewrites.flatMap((rewrite) => rewrite.edits);
  return { command: applyEdits(line, edits), rewrites };
}

/** For a line of sh. */
export function findRewrites(line: string, rules: readonly RewriteRule[]): CommandRewrite[] {
  const synonyms = synonymsIn(line, rules);
  return synonyms.length > 0 ? rewritesIn(parseShell(line), synonyms, line) : [];
}

/** Those whose words the line holds, the longest first. */
function synonymsIn(line: string, rules: readonly RewriteRule[]): Synonym[] {
  const folded = line.toLowerCase();
  return rules
    .flatMap((rule) => rule.from.map((from) => ({ rule, from })))
    .filter(({ from }) => from.every((word) => folded.includes(word.toLowerCase())))
    .sort((a, b) => b.from.length - a.from.length);
}

/** In order of position. None in a line that does not parse. Of two rules the longer synonym wins, then the earlier rule. */
function rewritesIn({ commands, parses }: ShellLine, synonyms: Synonym[], line: string): CommandRewrite[] {
  // A substitution inside `sh -c "…"` is met twice.
  const rewrites = new Map<number, CommandRewrite>();
  for (const command of parses ? commands : []) {
    const match = bestOf(synonyms.filter(({ from }) => startsWith(command.words, from)));
    const rewrite = match && !isWindowsNamesake(command) && rewriteOf(command, match.rule, match.from, line);
    if (rewrite) rewrites.set(rewrite.start, rewrite);
  }
  return [...rewrites.values()].sort((a, b) => a.start - b.start);
}

/** A rule for `ls` or `find` is about the program, and not about what PowerShell or Windows calls by that name. */
function isWindowsNamesake(command: SimpleCommand): boolean {
  const call = windowsCallOf(command);
  if (call) return !call.isCmdlet || call.name !== command.program;
  return command.shell !== 'sh' && OTHER_ON_WINDOWS.includes(command.program);
}

/** Where `uv` and `uv add` both list `pip install`, the first would drop the verb. */
function bestOf([first, ...others]: Synonym[]): Synonym | undefined {
  if (!first || first.rule.to.length >= first.from.length) return first;
  const goesOn = ({ rule: { to }, from }: Synonym): boolean =>
    from.length === first.from.length && to.join(' ').startsWith(`${first.rule.to.join(' ')} `);
  return others.find(goesOn) ?? first;
}

/** One sentence, for a person or a model. */
export function describeRewrite({ matched, replacement, rule, heldBack }: CommandRewrite): string {
  const caveat = heldBack ? ` It is not rewritten automatically: ${heldBack}.` : '';
  return `This project uses \`${replacement}\` in place of \`${matched}\` (${rule.file}).${caveat}`;
}

function startsWith(words: ShellWord[], start: string[]): boolean {
  return start.every((word, index) => {
    const written = foldCommandWord(words[index]?.written ?? '');
    return [written, index === 0 && written.replace(WINDOWS_EXTENSION, '')].includes(foldCommandWord(word));
  });
}

function rewriteOf(
  command: SimpleCommand,
  rule: RewriteRule,
  from: string[],
  line: string,
): CommandRewrite | undefined {
  const old = command.words.slice(0, from.length);
  const spans = old.flatMap(({ span }) => span ?? []);
  const { to, heldBack } = chooseForm(command, rule, from);
  const isAlreadyRight = to.length >= from.length && startsWith(command.words, to);
  if (spans.length < old.length || isAlreadyRight) return undefined;
  return {
    start: spans[0]!.start,
    end: spans.at(-1)!.end,
    matched: old.map(({ text }) => text).join(' '),
    replacement: to.join(' '),
    rule,
    edits: heldBack ? [] : wordEdits(spans, to, line),
    heldBack,
  };
}

function chooseForm(command: SimpleCommand, rule: RewriteRule, from: string[]): { to: string[]; heldBack?: string } {
  const args = command.words.slice(from.length);
  const dashes = args.findIndex(({ text }) => text === '--');
  // `--` counts as one: npm drops it, and pnpm hands it on to the script.
  const flags = (dashes < 0 ? args : args.slice(0, dashes + 1)).filter(mayBeFlag);
  const isBare = args.length === flags.length && !command.openEnded && flags.every(({ text }) => text.startsWith('-'));
  const to = (isBare && rule.bare) || rule.to;
  if (command.shell !== 'sh' && !isPlainOnWindows(to)) return { to, heldBack: 'this shell would need it quoted' };
  // `npm.cmd` is written where PowerShell may not run `npm.ps1`, and the replacement could need the same.
  if (WINDOWS_EXTENSION.test(command.words[0]!.written) && !WINDOWS_EXTENSION.test(from[0]!))
    return { to, heldBack: 'the program is named with its extension' };
  // `npx` to `bunx`, or `pytest` to `uv run pytest`: the arguments go to the same kind of program.
  if (from.length === 1 && (rule.to.length === 1 || rule.to.at(-1) === from[0])) return { to };
  const doubtful = flags.find(({ text }) => !rule.flags.includes(text.replace(/=.*/s, '')));
  if (doubtful) return { to, heldBack: `\`${doubtful.written}\` may not carry over` };
  if (isBare && !rule.bare) return { to, heldBack: 'no operand follows, and the rule has no bare:: form' };
  return { to };
}

/** cmd cannot start `./tool` and expands `%`. PowerShell splits at a comma and in `-a.b`, and splats `@name`. */
function isPlainOnWindows(words: string[]): boolean {
  return !words[0]!.includes('/') && !words.some((word) => /[%,]|^@\w+$|^-\w.*[.:]/.test(word));
}

/** A variable may hold a flag, or nothing. */
function mayBeFlag({ text, literal }: ShellWord): boolean {
  return text === '' || text.startsWith('-') || (!literal && /^[$`@(%!]/.test(text));
}

/** Word by word, so that whatever stands between the words stays. */
function wordEdits(spans: Span[], to: string[], line: string): Edit[] {
  return spans.map((span, index) => {
    if (index < to.length)
      return { ...span, text: index === spans.length - 1 ? to.slice(index).join(' ') : to[index]! };
    const gapStart = spans[index - 1]!.end;
    return {
      start: /^[ \t]+$/.test(line.slice(gapStart, span.start)) ? gapStart : span.start,
      end: span.end,
      text: '',
    };
  });
}
