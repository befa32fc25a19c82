import path from 'node:path';
import { commandText, type ShellWord, type SimpleCommand } from './command';
import { parseShell } from './parse';
import { hasFlag, matchesWord, matchShape, shapeOf, type Shape } from './shape';
import { withLaunched } from './wrappers';

/** From the mildest to the strictest. */
export const DECISIONS = ['allow', 'sandbox', 'block'] as const;

export type GuardDecision = (typeof DECISIONS)[number];

export interface GuardRule {
  id: string;
  decision: GuardDecision;
  reason: string;
  /** Patterns, of which one must fit; see `shape.ts`. */
  match: string[];
  /** Flags with which the rule does not hold. */
  unless?: string[];
  /** Every operand that the pattern does not name must be one of these paths. */
  only?: string[];
  /** It must redirect its output to one of these paths. */
  writes?: string[];
  /** It must run a script that the line does not show. */
  unseenScript?: boolean;
}

/** The rules of one file. Its `allow` rules lift its own other rules, and those of the layers before it. */
export interface GuardLayer {
  /** Undefined for the built-in rules. */
  file?: string;
  rules: readonly GuardRule[];
}

export interface GuardVerdict {
  decision: GuardDecision;
  /** Undefined when no rule had anything to say. */
  rule?: string;
  reason?: string;
  pattern?: string;
  file?: string;
  /** The command within the line that decided. */
  part?: string;
}

export const UNPARSED = 'unparsed_command';
const MAX_COMMAND_LENGTH = 1_000_000;

/** The strictest verdict on any command in the line. It blocks if it fails itself. */
export function guardCommand(line: string, layers: readonly GuardLayer[]): GuardVerdict {
  try {
    return strictest(verdictsOn(line, layers));
  } catch (error) {
    return guardFailure(error);
  }
}

/** One for each command in the line. */
export function verdictsOn(line: string, layers: readonly GuardLayer[]): GuardVerdict[] {
  if (line.length > MAX_COMMAND_LENGTH) throw new Error('The command is longer than 1,000,000 characters.');
  const { commands, parses } = parseShell(line);
  const verdicts = commands.flatMap(withLaunched).map((command) => verdictOn(command, layers));
  const reason = 'It does not parse as Bash, so only part of it was judged.';
  return parses ? verdicts : [...verdicts, { decision: 'sandbox', rule: UNPARSED, reason }];
}

export function guardFailure(error: unknown): GuardVerdict {
  const cause = error instanceof Error ? error.message : String(error);
  return { decision: 'block', rule: 'guard_failure', reason: `The guard could not judge the command. ${cause}` };
}

/** The first of the strictest. */
export function strictest(verdicts: readonly GuardVerdict[]): GuardVerdict {
  const rank = ({ decision }: GuardVerdict): number => DECISIONS.indexOf(decision);
  return verdicts.reduce((worst, verdict) => (rank(verdict) > rank(worst) ? verdict : worst), { decision: 'allow' });
}

export function describeVerdict({ reason = 'No rule forbids it.', rule, file }: GuardVerdict): string {
  return rule ? `${reason} (rule ${rule}${file ? ` in ${file}` : ''})` : reason;
}

function verdictOn(command: SimpleCommand, layers: readonly GuardLayer[]): GuardVerdict {
  const shape = shapeOf(command);
  const part = commandText(command);
  let standing: GuardVerdict[] = [];
  for (const { file, rules } of layers) {
    const found = rules.flatMap((rule): GuardVerdict[] => {
      const pattern = rule.match.find((candidate) => fits(rule, candidate, command, shape));
      return pattern ? [{ decision: rule.decision, rule: rule.id, reason: rule.reason, pattern, file, part }] : [];
    });
    const lifting = found.find(({ decision }) => decision === 'allow');
    standing = lifting ? [lifting] : [...found, ...standing];
  }
  const worst = strictest(standing);
  return worst.rule ? worst : (standing[0] ?? { ...worst, part });
}

function fits(rule: GuardRule, pattern: string, command: SimpleCommand, shape: Shape): boolean {
  const { unless = [], only, writes, unseenScript } = rule;
  const operands = matchShape(pattern, shape, rule.decision === 'allow');
  if (!operands || unless.some((flag) => hasFlag(flag, shape))) return false;
  if (only && (command.openEnded || !operands.every((operand) => operand.literal && isAmong(operand, only))))
    return false;
  if (writes && !command.redirects.some((redirect) => redirect.writes && isAmong(redirect.target, writes)))
    return false;
  return !unseenScript || command.runsUnseenScript;
}

/** A glob stands for any name, so it counts as the folder that it starts in: `/tmp/*` is `/tmp`, not something in it. */
function isAmong({ text }: ShellWord, paths: string[]): boolean {
  const normal = path.posix.normalize(text);
  const fixed = normal.replace(/(?:^|\/)\.?[*?[].*/s, '').replace(/(?<=.)\/$/, '');
  const leaves = fixed.startsWith('..');
  return paths.some(
    (pattern) => leaves === pattern.startsWith('..') && matchesWord(pattern.replace(/^\.\/|\/$/g, ''), fixed),
  );
}
