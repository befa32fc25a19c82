import { captureFromHook } from '../../agent/learn/capture';
import { checkConnectivity } from '../../services/validate';
import { callOf, noOpinion } from './call';
import { asObject, asText, unpacked, type Json } from './io';
import type { HookOptions } from './options';
import { offlineView } from './view';

export async function postToolUse(input: Json, options: HookOptions): Promise<Json | undefined> {
  const call = callOf(input);
  const { command, cwd } = call;
  const { exitCode, output } = outcomeOf(input);
  if (command !== undefined) captureFromHook({ command, output, exitCode, cwd });
  if (call.protocol !== 'plain') return noOpinion(call, input);

  const view = offlineView(call, options);
  const { connected, matched_terms } = await checkConnectivity(view, view.analyse({ text: output }));
  return { original: input, validation: { connected, matched_terms } };
}

/** A call that was interrupted or refused made no mistake, and counts as exit code 0. */
function outcomeOf(input: Json): { exitCode: number; output: string } {
  const error = asText(input.error ?? input.error_message);
  if (error !== undefined) {
    const [heading = '', code = 1] = /^Exit code (\d+)\s*/.exec(error) ?? [];
    const neverEnded = input.is_interrupt === true || input.failure_type === 'permission_denied';
    return { exitCode: neverEnded ? 0 : Number(code), output: error.slice(heading.length) };
  }
  const given = input.tool_result ?? input.tool_response ?? input.tool_output;
  const result = input.tool_output === undefined ? asObject(given) : unpacked(given);
  if (!result) return { exitCode: 0, output: asText(given) ?? '' };
  const output = [result.stdout, result.output, result.stderr].flatMap((part) => asText(part) || []).join('\n');
  return { exitCode: Number(result.exit_code ?? result.exitCode) || 0, output };
}
