import { checklistReport, type ChecklistResult } from '../../core/features/checklists/report';
import { withModelPicked } from '../model/auto-model';
import { complete } from '../model/complete';
import { charactersThatFit } from '../model/endpoint';
import { ModelFailure } from '../model/model-failure';
import { messagesOf } from './conversation';
import type { EventOf } from './events';
import { perform } from './perform';
import { allOf, answerOf, closingReply, currentRound, pendingCall, standingRefusals } from './progress';
import { checklistReminder, GO_ON } from './prompt';
import type { Sitting } from './sitting';
import { TOOL_DEFINITIONS } from './tools';

export type Ending = Omit<EventOf<'end'>, 'type'>;

const CHECKLIST_REMINDERS = 2;
const MOST_REFUSALS = 8;

/** Continues the run from its last event until it has a verdict. */
export async function runLoop(sitting: Sitting): Promise<Ending> {
  const { timeout } = sitting.limits;
  const clock = new AbortController();
  const timer = setTimeout(() => clock.abort(), Math.min(timeout * 1000, 2 ** 31 - 1));
  try {
    return await takeSteps({ ...sitting, signal: AbortSignal.any([sitting.signal, clock.signal]) });
  } catch (error) {
    if (sitting.signal.aborted) return { verdict: 'interrupted', text: 'The run was interrupted.' };
    if (clock.signal.aborted) return { verdict: 'out-of-budget', text: `The limit of ${timeout} s is used up.` };
    if (error instanceof ModelFailure) return { verdict: 'endpoint-failed', text: error.message };
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

/** Checks the model's final report against the run's checklist, if it has one. */
export function checklistOf({ log, view }: Sitting): ChecklistResult | undefined {
  const { checklist } = log.start;
  return (
    checklist &&
    checklistReport(view.analyse({ text: log.redact(answerOf(log.events)) }), { ...checklist, appliesTo: [] })
  );
}

async function takeSteps(sitting: Sitting): Promise<Ending> {
  const { log, limits, signal } = sitting;
  for (let turns = 0; ;) {
    signal.throwIfAborted();
    const call = pendingCall(log.events);
    if (call) {
      log.add({ type: 'result', call: call.id, tool: call.name, ...(await perform(call, sitting)) });
    } else if (closingReply(log.events)) {
      const ending = endOrRemind(sitting);
      if (ending) return ending;
    } else if (standingRefusals(log.events).length >= MOST_REFUSALS) {
      return { verdict: 'denied', text: `${MOST_REFUSALS} calls were refused, with no progress between them.` };
    } else if (turns === limits.maxTurns) {
      return { verdict: 'out-of-budget', text: `The limit of ${turns} ${turns === 1 ? 'turn' : 'turns'} is used up.` };
    } else {
      if (turns++ === 0) sitting.endpoint = await withModelPicked(sitting.endpoint, 'tools', signal);
      await takeTurn(sitting);
    }
  }
}

async function takeTurn({ log, endpoint, demands, signal, tell }: Sitting): Promise<void> {
  const messages = messagesOf(log.events, charactersThatFit(endpoint));
  const reply = await complete(endpoint, { messages, tools: TOOL_DEFINITIONS, demands, signal, onRetry: tell });
  // Events refer to a call by its id, so ids must be unique. Some servers give none, or the same one in each turn.
  const taken = new Set(allOf(log.events, 'reply').flatMap(({ calls }) => calls.map(({ id }) => id)));
  for (const call of reply.calls) {
    for (let number = taken.size + 1; !call.id || taken.has(call.id); number++) call.id = `call_${number}`;
    taken.add(call.id);
  }
  log.add({ type: 'reply', ...reply });
}

/** Called once the model stops calling tools. Returns the run's ending, or tells the model what is left to do. */
function endOrRemind(sitting: Sitting): Ending | undefined {
  const { log, tell } = sitting;
  if (closingReply(log.events)!.isUnfinished) return void log.add({ type: 'message', from: 'length', text: GO_ON });
  const refusal = standingRefusals(log.events).at(-1);
  if (refusal) return { verdict: 'denied', text: `The model stopped after a refusal by the rule ${refusal.rule}.` };
  const report = checklistOf(sitting);
  if (!report || report.passed) return { verdict: 'done', text: 'Done.' };
  const text = `The ${report.checklist_name} checklist is not covered: ${report.missing.join(', ')}.`;
  const reminders = allOf(currentRound(log.events), 'message').filter(({ from }) => from === 'checklist');
  if (reminders.length >= CHECKLIST_REMINDERS) return { verdict: 'checklist-failed', text };
  tell(text);
  return void log.add({ type: 'message', from: 'checklist', text: checklistReminder(report) });
}
