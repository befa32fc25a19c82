/**
 * The events of a run's transcript, one on each line. A run can resume after any line, as the events decide its next
 * step.
 */
import * as z from 'zod/mini';
import { parseJson } from '../../core/text/json';
import { reasoningSchema, redactedReasoning } from '../model/reasoning';

export const RUN_VERSION = 1;

const text = z.string();
const texts = z.array(text);

const checklistSchema = z.object({
  name: text,
  items: z.array(z.object({ id: text, description: text, terms: texts })),
});

const callSchema = z.object({
  id: text,
  name: text,
  arguments: text,
  reasoningFields: z.optional(reasoningSchema),
  /** A secret was taken out of `arguments`, so they can no longer be acted on. */
  redacted: z.optional(z.boolean()),
});

export const eventSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('start'),
    version: z.literal(RUN_VERSION),
    workspace: text,
    role: text,
    /** The system prompt. */
    text,
    task: text,
    /** A copy of the checklist from the start of the run, since the model may be able to edit its file. */
    checklist: z.optional(checklistSchema),
    allow: texts,
  }),
  z.object({ type: z.literal('allowed'), allow: texts }),
  z.object({ type: z.literal('message'), from: z.enum(['user', 'checklist', 'length']), text }),
  z.object({
    type: z.literal('reply'),
    text,
    calls: z.array(callSchema),
    reasoningFields: z.optional(reasoningSchema),
    /** Where release 1.0 stored the field `reasoning_details`. */
    reasoning: z.optional(z.array(reasoningSchema)),
    isUnfinished: z.boolean(),
  }),
  /** Recorded before a call changes anything. `hash` is the hash of the text that is about to be written to a file. */
  z.object({ type: z.literal('acting'), call: text, hash: z.optional(text) }),
  z.object({
    type: z.literal('result'),
    call: text,
    tool: text,
    outcome: z.enum(['done', 'failed', 'refused']),
    rule: z.optional(text),
    text,
  }),
  z.object({
    type: z.literal('end'),
    verdict: z.enum(['done', 'denied', 'out-of-budget', 'checklist-failed', 'endpoint-failed', 'interrupted']),
    text,
  }),
]);

export type RunEvent = z.infer<typeof eventSchema>;
export type EventOf<Type extends RunEvent['type']> = Extract<RunEvent, { type: Type }>;
export type Call = z.infer<typeof callSchema>;
export type Result = Pick<EventOf<'result'>, 'outcome' | 'rule' | 'text'>;
export type RunVerdict = EventOf<'end'>['verdict'];

/**
 * The event without its secrets. Arguments are decoded first, as JSON's escapes could hide a secret from the patterns.
 */
export function redactedEvent(event: RunEvent, redact: (text: string) => string): RunEvent {
  const redactedCall = (call: Call): Call => {
    const input = parseJson(call.arguments);
    const json = input === undefined ? call.arguments : JSON.stringify(input);
    const safe = input === undefined ? redact(json) : redactedJson(input, redact);
    const reasoningFields = call.reasoningFields && redactedReasoning(call.reasoningFields, redact);
    const redacted = safe !== json || undefined;
    return { id: call.id, name: redact(call.name), arguments: safe, reasoningFields, redacted };
  };
  const reasoning = event.type === 'reply' ? event.reasoningFields : undefined;
  return {
    ...event,
    ...(reasoning && { reasoningFields: redactedReasoning(reasoning, redact) }),
    ...('text' in event && { text: redact(event.text) }),
    ...('task' in event && { task: redact(event.task) }),
    ...('allow' in event && { allow: event.allow.map(redact) }),
    ...('calls' in event && { calls: event.calls.map(redactedCall) }),
  };
}

export function redactedJson(value: unknown, redact: (text: string) => string): string {
  return JSON.stringify(value, (_, part: unknown) => (typeof part === 'string' ? redact(part) : part));
}
