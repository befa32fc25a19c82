/** Reads a chat completion, streamed or whole. */
import { createParser } from 'eventsource-parser';
import * as z from 'zod/mini';
import { parseJson } from '../../core/text/json';
import { HttpFailure, textOf, type HttpStream } from '../../host/http';
import { ModelFailure } from './model-failure';

export interface ToolCall {
  id: string;
  name: string;
  /** Meant to be JSON. */
  arguments: string;
}

export const reasoningSchema = z.array(z.record(z.string(), z.unknown()));

export type ReasoningBlock = z.infer<typeof reasoningSchema>[number];

export interface Reply {
  text: string;
  calls: ToolCall[];
  /** Some models go on after a tool call only if they get this back. */
  reasoning?: ReasoningBlock[];
  /** The model ran into its own output limit. */
  isUnfinished: boolean;
}

/** A model that is caught in a circle would fill the screen, the transcript or the disk. */
const LONGEST_REPLY = 500_000;
const MOST_CALLS = 100;

const text = z.nullish(z.string());
const anything = z.optional(z.unknown());
const callSchema = z.object({
  index: z.nullish(z.number()),
  id: text,
  function: z.nullish(z.object({ name: text, arguments: anything })),
});
const messageSchema = z.nullish(
  z.object({
    content: text,
    tool_calls: z.nullish(z.array(callSchema)),
    reasoning_details: z.nullish(reasoningSchema),
  }),
);
const chunkSchema = z.object({
  error: anything,
  choices: z.nullish(
    z.array(z.object({ error: anything, finish_reason: text, delta: messageSchema, message: messageSchema })),
  ),
});

export async function readReply(response: HttpStream, onText?: (text: string) => void): Promise<Reply> {
  const { status, headers, pieces } = response;
  if (status !== 200) {
    const body = parseJson(await textOf(pieces)) as { error?: unknown } | undefined;
    throw reported(body?.error ?? body, status, headers['retry-after']);
  }
  const reply = new GrowingReply(onText);
  let isOver = false;
  const parser = createParser({
    onEvent: ({ data }) => {
      isOver ||= data.trim() === '[DONE]';
      if (!isOver) reply.add(data);
    },
  });
  let body = '';
  try {
    for await (const piece of pieces) {
      body += piece;
      parser.feed(piece);
      if (isOver) break;
    }
  } catch (error) {
    // A cut counts only if it came before the finish reason, which `finished` knows.
    const isCut = body !== '' && error instanceof HttpFailure && error.kind === 'offline';
    if (!isCut) throw error;
  }
  if (body.trimStart().startsWith('{')) reply.add(body);
  else if (body.trimStart().startsWith('<'))
    throw new ModelFailure('The endpoint sent a web page. Check its URL, which usually ends in /v1.', 404);
  return reply.finished();
}

class GrowingReply {
  #finishReason: string | undefined;
  #text = '';
  #size = 0;
  readonly #reasoning: ReasoningBlock[] = [];
  readonly #calls: (ToolCall & { index?: number | null })[] = [];

  constructor(private readonly onText?: (text: string) => void) {}

  add(json: string): void {
    if (json.trim() === '') return;
    const chunk = chunkSchema.safeParse(parseJson(json)).data;
    if (!chunk) throw new ModelFailure('The endpoint sent something that is not a chat completion.');
    const [choice] = chunk.choices ?? [];
    const error = chunk.error ?? choice?.error;
    if (error || choice?.finish_reason === 'error') throw reported(error);
    const { content, tool_calls, reasoning_details } = choice?.delta ?? choice?.message ?? {};
    this.#text += this.#counted(content ?? '');
    if (content) this.onText?.(content);
    for (const part of tool_calls ?? []) this.#addToCall(part);
    for (const part of reasoning_details ?? []) this.#addToReasoning(part);
    this.#finishReason ||= choice?.finish_reason || (choice?.message && !choice.delta ? 'stop' : undefined);
  }

  finished(): Reply {
    if (!this.#finishReason) throw cut();
    if (this.#finishReason === 'content_filter')
      throw new ModelFailure("The endpoint's filter stopped the reply.", 400);
    if (this.#text.trim() === '' && this.#calls.length === 0) throw new ModelFailure('The reply was empty.');
    const calls = this.#calls.map(({ id, name, arguments: json }) => ({ id, name, arguments: json }));
    const reasoning = this.#reasoning.length > 0 ? this.#reasoning : undefined;
    return { text: this.#text, calls, reasoning, isUnfinished: this.#finishReason === 'length' };
  }

  /** Pieces join by index. Some servers give every call the same index or none, so a new id starts a new call too. */
  #addToCall({ index, id, function: part }: z.infer<typeof callSchema>): void {
    let call = this.#calls.findLast((known) => known.index === index);
    if (!call || (id && call.id && id !== call.id) || (part?.name && call.name && parseJson(call.arguments)))
      this.#calls.push((call = { index, id: '', name: '', arguments: '' }));
    call.id ||= id ?? '';
    call.name ||= part?.name ?? '';
    const json = part?.arguments ?? '';
    call.arguments += this.#counted(typeof json === 'string' ? json : JSON.stringify(json));
    if (this.#calls.length > MOST_CALLS) throw overLimit(`${MOST_CALLS} tool calls`);
  }

  /** A block's text comes in pieces, and its signature last. */
  #addToReasoning(part: ReasoningBlock): void {
    const last = this.#reasoning.at(-1);
    if (!last || last.type !== part.type || last.index !== part.index || 'data' in part)
      return void this.#reasoning.push(part);
    for (const [key, value] of Object.entries(part)) {
      const [earlier, isPiece] = [last[key], key === 'text' || key === 'summary'];
      last[key] =
        isPiece && typeof earlier === 'string' && typeof value === 'string'
          ? earlier + value
          : value || earlier || value;
    }
  }

  #counted(piece: string): string {
    this.#size += piece.length;
    if (this.#size > LONGEST_REPLY) throw overLimit(`${LONGEST_REPLY.toLocaleString('en')} characters`);
    return piece;
  }
}

function overLimit(limit: string): ModelFailure {
  return new ModelFailure(`The reply went past the limit of ${limit}, and was stopped.`, 413);
}

function cut(): ModelFailure {
  return new ModelFailure('The reply was cut off.');
}

function reported(error: unknown, status?: number, retryAfter?: string): ModelFailure {
  const { message, code } = Object(error) as { message?: unknown; code?: unknown };
  const said = [error, message].find((part) => typeof part === 'string');
  const known = status ?? (/^[45]\d\d$/.test(String(code)) ? Number(code) : undefined);
  const what = known ? `error ${known}` : 'an error';
  return new ModelFailure(
    `The endpoint reported ${what}${said ? `: ${said.replace(/\.$/, '')}` : ''}.`,
    known,
    retryAfter,
  );
}
