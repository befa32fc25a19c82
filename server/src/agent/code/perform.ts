/** Performs one tool call: decides on it, writes the audit entry, records a checkpoint, and only then acts. */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describeRewrite } from '../../core/shell/rewrite';
import { clip } from '../../core/text/clip';
import { pathFrom } from '../../core/text/paths';
import { REDACTED } from '../../core/text/secrets';
import { statOf } from '../../host/disk';
import { UserError } from '../../host/user-error';
import { writeFile } from '../../host/write';
import { searchEverywhere } from '../../services/search/everywhere';
import { charactersThatFit } from '../model/endpoint';
import { decideCommand } from './command-policy';
import { runGated } from './command-tool';
import type { Call, Result } from './events';
import { judgePath, realPathFrom } from './file-policy';
import { changedText, read } from './file-tools';
import type { Decision } from './policy';
import { allOf } from './progress';
import { LogFailure } from './run-store';
import type { Sitting } from './sitting';
import { parseCall, subjectOf, type ToolUse, type UseOf } from './tools';

const MOST_OUTPUT = 30_000;
const MOST_RESULTS = 10;
const SEARCHING: Decision = { decision: 'allow', rule: 'local-search', reason: 'It shows readable files only.' };

export async function perform(call: Call, sitting: Sitting): Promise<Result> {
  const use = parseCall(call);
  const earlier = outcomeOfEarlierTry(call, use, sitting);
  if (earlier) return earlier;
  const audit = (entry: object): void => sitting.log.audit({ call: call.id, tool: call.name, ...entry });
  if (typeof use === 'string') {
    audit({ decision: 'deny', rule: 'invalid-call', reason: use });
    sitting.tell(`A call was not understood. ${use}`);
    return { outcome: 'failed', text: `Error: ${use}` };
  }

  const { decision, rule, reason, command, notes = [], ...details } = await decide(use, sitting);
  audit({ subject: subjectOf(use), command, ...details, decision, rule, reason });
  for (const line of notes) sitting.tell(line);
  const what = `${use.tool} ${clip(sitting.log.redact(command ?? subjectOf(use)), 300)}`;
  sitting.tell(decision === 'allow' ? what : `Refused (rule ${rule}): ${what}. ${reason}`);
  const result: Result =
    decision === 'allow'
      ? await act(call.id, use.tool === 'run' ? { ...use, command: command! } : use, sitting)
      : { outcome: 'refused', rule, text: `Refused by the rule ${rule}. ${reason} Do not try to get around it.` };
  return { ...result, text: [...notes, result.text].join('\n') };
}

/**
 * The result of a call that was interrupted, or undefined to perform it now. A command never runs twice, and a file's
 * hash shows whether it was written.
 */
function outcomeOfEarlierTry(call: Call, use: ToolUse | string, { log, gate, tell }: Sitting): Result | undefined {
  const acting = allOf(log.events, 'acting').findLast((event) => event.call === call.id);
  if (acting && call.name === 'run') {
    tell('A command was under way when the run stopped. It is not run again.');
    const text = 'The run stopped while this command was under way. It was not run again, and its output is lost.';
    return {
      outcome: 'failed',
      text: `${text} It may have done all, part or none of its work: check before you go on.`,
    };
  }
  const file = typeof use !== 'string' && realPathFrom(gate.workspace, subjectOf(use));
  if (acting && file && statOf(file)?.isFile() && hashOf(readFileSync(file)) === acting.hash)
    return { outcome: 'done', text: 'Written.' };
  if (log.events.findLast(({ type }) => type === 'message' || type === 'reply')?.type === 'message')
    return { outcome: 'failed', text: 'Not done: the user spoke first. Send the call again if it still fits.' };
  if (call.redacted)
    return { outcome: 'failed', text: 'Not done: the run was resumed, and a secret in this call was not kept.' };
  return undefined;
}

async function decide(use: ToolUse, sitting: Sitting): Promise<Decision & { command?: string; notes?: string[] }> {
  if (use.tool === 'search') return SEARCHING;
  if (use.tool !== 'run') return judgePath(use.path, use.tool === 'read' ? 'read' : 'write', sitting.gate);
  const { rewrites, ...judged } = decideCommand(use.command, sitting.gate);
  const notes = rewrites.map(describeRewrite);
  if (judged.command !== use.command) notes.push(`The command became: ${judged.command}`);
  const described = { ...judged, notes, rewrites: rewrites.map(({ rule }) => rule.file) };
  if (judged.decision !== 'ask') return described;
  if (!sitting.approve) return { ...described, decision: 'deny' };
  return (await sitting.approve(judged.command, judged.reason, sitting.signal))
    ? { ...described, decision: 'allow', rule: 'user-approved', reason: 'The user allowed it at the terminal.' }
    : { ...described, decision: 'deny', rule: 'user-refused', reason: 'The user said no.' };
}

async function act(call: string, use: ToolUse, sitting: Sitting): Promise<Result> {
  const { log, gate, endpoint } = sitting;
  const limit = Math.min(MOST_OUTPUT, Math.floor(charactersThatFit(endpoint) / 4));
  try {
    if (use.tool === 'search')
      return { outcome: 'done', text: clip(log.redactForModel(await search(use, sitting)), limit) };
    if (use.tool === 'run') {
      log.add({ type: 'acting', call });
      return await runGated(use.command, limit, sitting);
    }
    const file = realPathFrom(gate.workspace, use.path);
    if (use.tool === 'read') return { outcome: 'done', text: read(file, use, limit) };
    const text = changedText(file, use);
    if (log.hasGaps && text.includes(REDACTED) && statOf(file) && !readFileSync(file).includes(REDACTED))
      throw new UserError(`${REDACTED} stands for a secret that was left out. Read the real text, or leave it alone.`);
    log.add({ type: 'acting', call, hash: hashOf(text) });
    writeFile(file, text);
    sitting.search.workspace.filesChanged([file]);
    return { outcome: 'done', text: 'Written.' };
  } catch (error) {
    if (error instanceof LogFailure) throw error;
    return { outcome: 'failed', text: `Error: ${(error as Error).message}` };
  }
}

async function search({ query }: UseOf<'search'>, { search, project, view, gate, signal }: Sitting): Promise<string> {
  const wanted = { query, role: view.role.name, paths: [gate.workspace], limit: 3 * MOST_RESULTS, signal };
  const { files, notices } = await searchEverywhere(search, project, wanted);
  const lines = files
    .filter(({ path }) => judgePath(path, 'read', gate).decision === 'allow')
    .slice(0, MOST_RESULTS)
    .flatMap(({ path, snippets }) => [
      pathFrom(gate.workspace, path),
      ...snippets.map(({ range, preview }) => `  ${range.start.line + 1}: ${preview}`),
    ]);
  return [...(lines.length > 0 ? lines : ['No file matches.']), ...notices.map(({ message }) => message)].join('\n');
}

function hashOf(content: string | Buffer): string {
  return createHash('sha256').update(content).digest('hex');
}
