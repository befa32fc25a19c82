/** The state of a run, worked out from its events alone, so that a resumed run behaves like an uninterrupted one. */
import type { Call, EventOf, RunEvent } from './events';

export function allOf<Type extends RunEvent['type']>(events: RunEvent[], type: Type): EventOf<Type>[] {
  return events.filter((event): event is EventOf<Type> => event.type === type);
}

/** The first call of the last reply that has no result yet. */
export function pendingCall(events: RunEvent[]): Call | undefined {
  const answered = new Set(allOf(events, 'result').map(({ call }) => call));
  return allOf(events, 'reply')
    .at(-1)
    ?.calls.find(({ id }) => !answered.has(id));
}

/** The model's reply, if it is the last message and calls no tool. */
export function closingReply(events: RunEvent[]): EventOf<'reply'> | undefined {
  const last = events.findLast(({ type }) => type === 'reply' || type === 'message');
  return last?.type === 'reply' && last.calls.length === 0 ? last : undefined;
}

/** The model's final answer, with its parts joined if the output limit split it. */
export function answerOf(events: RunEvent[]): string {
  const start = events.findLastIndex(
    (event) => event.type === 'result' || (event.type === 'message' && event.from !== 'length'),
  );
  return allOf(events.slice(start + 1), 'reply')
    .map(({ text }) => text)
    .join('')
    .trim();
}

/** What happened since the user last spoke. */
export function currentRound(events: RunEvent[]): RunEvent[] {
  return events.slice(events.findLastIndex((event) => event.type === 'message' && event.from === 'user') + 1);
}

/** The refusals that no later success made up for. Reading does not make up for a refused change. */
export function standingRefusals(events: RunEvent[]): EventOf<'result'>[] {
  let standing: EventOf<'result'>[] = [];
  for (const result of allOf(currentRound(events), 'result')) {
    if (result.outcome === 'refused') standing.push(result);
    if (result.outcome === 'done') standing = standing.filter(({ tool }) => onlyReads(result.tool) && !onlyReads(tool));
  }
  return standing;
}

/** What `--allow` has granted, at the start and at each resume. */
export function allowedSoFar(events: RunEvent[]): string[] {
  return events.flatMap((event) => ('allow' in event ? event.allow : []));
}

function onlyReads(tool: string): boolean {
  return tool === 'read' || tool === 'search';
}
