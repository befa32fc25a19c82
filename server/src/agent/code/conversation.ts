import { parseJson } from '../../core/text/json';
import type { Message, SentCall } from '../model/message';
import { shortenedReasoning } from '../model/reasoning';
import type { Call, RunEvent } from './events';
import { allOf } from './progress';

const DROPPED = '[Left out, to save room. Read the file or ask again if you need it.]';
const WORTH_DROPPING = 400;

/**
 * The messages to send to the model. Beyond `room` characters, the oldest tool output, file texts and reasoning are
 * left out.
 */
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
        tool_calls: event.calls.length ? event.calls.map(sentCall) : undefined,
        reasoning: event.reasoningFields ?? (event.reasoning && { reasoning_details: event.reasoning }),
      },
      ...event.calls.map(({ id }): Message => ({ role: 'tool', tool_call_id: id, content: results.get(id) ?? '' })),
    ];
  });
  let excess = JSON.stringify(messages).length - room;
  const lastReply = messages.findLastIndex(({ role }) => role === 'assistant');
  for (const message of messages.slice(0, lastReply)) {
    if (excess <= 0) break;
    const before = JSON.stringify(message).length;
    if (message.role === 'tool') message.content = shortened(message.content);
    message.reasoning &&= shortenedReasoning(message.reasoning, shortened);
    for (const { function: call } of message.tool_calls ?? []) call.arguments = shortenedArguments(call.arguments);
    excess -= before - JSON.stringify(message).length;
  }
  return messages;
}

/** A tool call as it is sent back. Arguments that are not a JSON object become `{}`, as Ollama would refuse them. */
function sentCall({ id, name, arguments: json, reasoningFields }: Call): SentCall {
  const isObject = parseJson(json) !== undefined && json.trimStart().startsWith('{');
  const called = { name: name || 'unnamed', arguments: isObject ? json : '{}' };
  return { id, type: 'function', function: called, reasoning: reasoningFields };
}

function shortened(text: string): string {
  return text.length > WORTH_DROPPING ? DROPPED : text;
}

function shortenedArguments(json: string): string {
  return JSON.stringify(parseJson(json), (_, value: unknown) => (typeof value === 'string' ? shortened(value) : value));
}
