import { commandText, type ShellKind, type SimpleCommand } from './command';
import type { CheckoutLookup } from './checkout-target';
import type { Line, Match } from './conditions';
import { readingsOf } from './readings';
import { hasFlag, isAmong, matchShape, shapesOf, type Shape } from './shape';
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
  /** Flags with which the rule does not apply. */
  unless?: string[];
  /** Every operand that the pattern does not name must be one of these paths. */
  only?: string[];
  /** It must redirect its output to one of these paths. */
  writes?: string[];
  /** A further condition. Only built-in rules have one. */
  when?: (match: Match) => boolean;
}

/** What is known about where a line will run. */
export interface Setting {
  /** Without it, the shell is worked out from the line. */
  shell?: ShellKind;
  lookUp?: CheckoutLookup;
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
const SHELL_NAMES = { sh: 'Bash', powershell: 'PowerShell', cmd: 'cmd' };
const MAX_COMMAND_LENGTH = 1_000_000;

/** The strictest verdict on any command in the line. It blocks if it fails itself. */
export function guardCommand(line: string, layers: readonly GuardLayer[], setting: Setting = {}): GuardVerdict {
  try {
    return strictest(verdictsOn(line, layers, setting));
  } catch (error) {
    return guardFailure(error);
  }
}

/** One for each command in the line. Of several readings, the one with the strictest verdict counts. */
export function verdictsOn(
  line: string,
  layers: readonly GuardLayer[],
  { shell, lookUp }: Setting = {},
): GuardVerdict[] {
  if (line.length > MAX_COMMAND_LENGTH) throw new Error('The command is longer than 1,000,000 characters.');
  const reason = `The guard could not read the whole command as ${shell ? SHELL_NAMES[shell] : 'Bash, PowerShell or cmd'}, so only part of it was judged.`;
  const judged = readingsOf(line, shell).map(({ commands, parses }): GuardVerdict[] => {
    const whole = { text: line, commands: commands.flatMap(withLaunched), lookUp };
    const verdicts = whole.commands.map((command) => verdictOn(command, layers, whole));
    return parses ? verdicts : [...verdicts, { decision: 'sandbox', rule: UNPARSED, reason }];
  });
  const worst = strictest(judged.flat());
  return judged.find((verdicts) => verdicts.includes(worst)) ?? judged[0]!;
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

function verdictOn(command: SimpleCommand, layers: readonly GuardLayer[], line: Line): GuardVerdict {
  const shapes = shapesOf(command);
  const part = commandText(command);
  let standing: GuardVerdict[] = [];
  for (const { file, rules } of layers) {
    const found = rules.flatMap((rule): GuardVerdict[] => {
      const pattern = rule.match.find((candidate) =>
        shapes.some((shape) => fits(rule, candidate, command, shape, line)),
      );
      return pattern ? [{ decision: rule.decision, rule: rule.id, reason: rule.reason, pattern, file, part }] : [];
    });
    const lifting = found.find(({ decision }) => decision === 'allow');
    standing = lifting ? [lifting] : [...found, ...standing];
  }
  const worst = strictest(standing);
  return worst.rule ? worst : (standing[0] ?? { ...worst, part });
}

function fits(rule: GuardRule, pattern: string, command: SimpleCommand, shape: Shape, line: Line): boolean {
  const { unless = [], only, writes, when } = rule;
  const operands = matchShape(pattern, shape, rule.decision === 'allow');
  if (!operands || unless.some((flag) => hasFlag(flag, shape))) return false;
  if (only && (shape.openEnded || !operands.every((operand) => operand.literal && isAmong(operand, only, shape))))
    return false;
  if (writes && !command.redirects.some((redirect) => redirect.writes && isAmong(redirect.target, writes, shape)))
    return false;
  return !when || when({ line, command, shape, operands });
}
