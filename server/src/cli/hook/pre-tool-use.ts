import { describeVerdict, UNPARSED } from '../../core/shell/guard';
import { describeRewrite } from '../../core/shell/rewrite';
import { judgeCommand, type Judgement } from '../../services/gate/judge';
import { callOf, noOpinion, projectRootOf, type HookCall } from './call';
import { asObject, writeAnswer, type Json } from './io';
import type { HookOptions } from './options';

/** Undefined for no opinion. No answer ever allows a call, so the host's own permission check always follows. */
export function preToolUse(input: Json, options: HookOptions): Json | undefined {
  const call = callOf(input);
  const { event, command, shell, inputWith } = call;
  const comesBefore = event === undefined || /^(?:[Pp]reToolUse|beforeShellExecution)$/.test(event);
  if (command === undefined || !comesBefore) return noOpinion(call, input);

  const judged = judgeCommand(command, projectRootOf(call), {
    ...options,
    cwd: call.cwd,
    shell,
    guard: options.withGuard !== false,
    rewrite: options.rewrite === true && inputWith !== undefined,
  });
  const changed = judged.command === command ? undefined : inputWith?.(judged.command);
  const answer = answerTo(call, judged, changed, input);
  if (!judged.failure) return answer;
  // An installed entry hides the exit code from its host, so a caution and the fault reach the user only in the answer.
  if (call.protocol !== 'plain') writeAnswer(answer);
  throw judged.failure;
}

function answerTo(
  { protocol, event }: HookCall,
  judged: Judgement,
  changed: Json | undefined,
  input: Json,
): Json | undefined {
  if (protocol === 'cursor') return cursorAnswer(judged, changed, event === 'beforeShellExecution');
  if (protocol === 'copilot') return copilotAnswer(judged, changed);
  return protocol === 'claude' || judged.verdict.decision === 'block'
    ? claudeAnswer(judged, changed)
    : plainAnswer(judged, changed, input);
}

function claudeAnswer(judged: Judgement, changed: Json | undefined): Json | undefined {
  const { verdict, problems } = judged;
  const fields =
    verdict.decision === 'block'
      ? { permissionDecision: 'deny', permissionDecisionReason: refusal(judged) }
      : {
          ...(deservesCaution(judged) && { permissionDecision: 'ask', permissionDecisionReason: caution(judged) }),
          ...(changed && { updatedInput: changed }),
          ...(judged.rewrites.length > 0 && { additionalContext: context(judged, changed) }),
        };
  const answer = {
    ...(Object.keys(fields).length > 0 && { hookSpecificOutput: { hookEventName: 'PreToolUse', ...fields } }),
    ...(problems.length > 0 && { systemMessage: `Terraphim Lens: ${problems.join(' ')}` }),
  };
  return Object.keys(answer).length > 0 ? answer : undefined;
}

/** Copilot's reference has the fields at the top level, while its Claude Code format has them nested. It gets both. */
function copilotAnswer(judged: Judgement, changed: Json | undefined): Json | undefined {
  const answer = claudeAnswer(judged, changed);
  const { permissionDecision, permissionDecisionReason, additionalContext } =
    asObject(answer?.hookSpecificOutput) ?? {};
  return (
    answer && { ...answer, permissionDecision, permissionDecisionReason, additionalContext, modifiedArgs: changed }
  );
}

/**
 * Unless a call is denied, Cursor's agent runtime reads only `updated_input` and `additional_context`, and it asks the
 * user only on `beforeShellExecution`. The two messages are the fields that Cursor's documentation names.
 */
function cursorAnswer(judged: Judgement, changed: Json | undefined, canAsk: boolean): Json {
  const { verdict, problems } = judged;
  if (verdict.decision === 'block')
    return {
      permission: 'deny',
      user_message: [refusal(judged), ...problems].join(' '),
      agent_message: refusal(judged),
    };
  const forUser = [...(deservesCaution(judged) ? [caution(judged)] : []), ...problems];
  const advice = context(judged, changed);
  return {
    permission: canAsk && deservesCaution(judged) ? 'ask' : undefined,
    updated_input: changed,
    additional_context: [advice, ...forUser].join(' ').trim() || undefined,
    agent_message: advice || undefined,
    user_message: forUser.join(' ') || undefined,
  };
}

function plainAnswer(judged: Judgement, changed: Json | undefined, input: Json): Json {
  const findings = judged.rewrites.map(({ matched, replacement, rule, edits }) => ({
    matched_term: matched,
    suggested_replacement: replacement,
    rule_file: rule.file,
    rewritten: changed !== undefined && edits.length > 0,
  }));
  const warnings = [
    ...judged.rewrites.flatMap((rewrite) => {
      if (rewrite.heldBack) return describeRewrite(rewrite);
      return changed ? [] : `${describeRewrite(rewrite)} Pass --rewrite to change it.`;
    }),
    ...(deservesCaution(judged) ? [caution(judged)] : []),
    ...judged.problems,
  ];
  const answer = {
    ...input,
    ...(changed && { tool_input: changed }),
    ...(findings.length > 0 && { validations: { findings, has_findings: true } }),
    ...(warnings.length > 0 && { warnings }),
  };
  return Object.fromEntries(Object.entries(answer).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** A line that the guard could not read is reported among the problems, and does not stop the user. */
function deservesCaution({ verdict }: Judgement): boolean {
  return verdict.decision === 'sandbox' && verdict.rule !== UNPARSED;
}

/** Only this reaches the model, so it holds the findings too. */
function refusal({ verdict, rewrites }: Judgement): string {
  return [`BLOCKED: ${describeVerdict(verdict)}`, ...new Set(rewrites.map(describeRewrite))].join(' ');
}

function caution({ verdict }: Judgement): string {
  return `CAUTION: ${describeVerdict(verdict)}`;
}

/** Worded as facts, since a model may take orders from a hook for an injection. */
function context({ rewrites, command }: Judgement, changed: Json | undefined): string {
  const sentences = [...new Set(rewrites.map(describeRewrite))];
  return [...sentences, ...(changed ? [`The command was changed to: ${command}`] : [])].join(' ');
}
