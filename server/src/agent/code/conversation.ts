import { parseJson } from '../../core/text/json';
import type { Message } from '../model/complete';
import type { Call, RunEvent } from './events';
import { allOf } from './progress';

const DROPPED = '[Left out, to save room. Read the file or ask again if you need it.]';
const WORTH_DROPPING = 400;

/** What the model is sent. Past `room` characters, the oldest tool output and file texts are left out. */
export function messagesOf(events: RunEvent[], room: number): Message[] {
  const results = new Map(allOf(events, 'result').map(({ call, text }) => [call, text]));
  const messages = events.flatMap((event): Message[] => {
    if (event.type === 'start') {
      return [
        { role: 'system', content: event.text },
        { role: 'user', content: event.task },
      ];
    }
    if (event.type === 'message') return [{ role: 'user', content: event.text }];
    if (event.type !== 'reply') return [];
    return [
      {
        role: 'assistant',
        content: event.text,
        tool_calls: event.calls.length ? event.calls.map(sent) : undefined,
        reasoning_details: event.reasoning,
      },
      ...event.calls.map(({ id }): Message => ({ role: 'tool', tool_call_id: id, content: results.get(id) ?? '' })),
    ];
  });
  let excess = JSON.stringify(messages).length - room;
  for (const message of messages.slice(
    0,
    messages.findLastIndex(({ role }) => role === 'assistant'),
  )) {
    if (excess <= 0) break;
    const before = JSON.stringify(message).length;
    if (message.role === 'tool' && message.content.length > WORTH_DROPPING) message.content = DROPPED;
    delete message.reasoning_details;
    for (const { function: call } of message.tool_calls ?? []) call.arguments = shortened(call.arguments);
    excess -= before - JSON.stringify(message).length;
  }
  return messages;
}

/** Ollama refuses a history whose arguments are not a JSON object. */
function sent({ id, name, arguments: json }: Call): NonNullable<Message['tool_calls']>[number] {
  const isObject = parseJson(json) !== undefined && json.trimStart().startsWith('{');
  return { id, type: 'function', function: { name: name || 'unnamed', arguments: isObject ? json : '{}' } };
}

function shortened(json: string): string {
  return JSON.stringify(parseJson(json), (_, value: unknown) =>
    typeof value === 'string' && value.length > WORTH_DROPPING ? DROPPED : value,
  );
}
