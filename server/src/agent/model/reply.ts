/** Reads a chat completion, streamed or whole. */
import { createParser } from 'eventsource-parser';
import * as z from 'zod/mini';
import { parseJson } from '../../core/text/json';
import { HttpFailure, textOf, type HttpStream } from '../../host/http';
import { ModelFailure } from './model-failure';
import { addCallReasoning, addMessageReasoning, finishedReasoning, type Reasoning } from './reasoning';

export interface ToolCall {
  id: string;
  name: string;
  /** JSON, unless the model made a mistake. */
  arguments: string;
  reasoningFields?: Reasoning;
}

export interface Reply {
  text: string;
  calls: ToolCall[];
  reasoningFields?: Reasoning;
  /** The model ran into its own output limit. */
  isUnfinished: boolean;
}

/** These limits stop a model that is caught in a loop from filling the screen, the transcript or the disk. */
const LONGEST_REPLY = 500_000;
const MOST_CALLS = 100;

const text = z.nullish(z.string());
const anything = z.optional(z.unknown());
const callSchema = z.looseObject({
  index: z.nullish(z.number()),
  id: text,
  function: z.nullish(z.object({ name: text, arguments: anything })),
});
const messageSchema = z.nullish(z.looseObject({ content: text, tool_calls: z.nullish(z.array(callSchema)) }));
const chunkSchema = z.object({
  error: anything,
  choices: z.nullish(
    z.array(z.object({ error: anything, finish_reason: text, delta: messageSchema, message: messageSchema })),
  ),
});

export async function readReply(response: HttpStream, onText?: (text: string) => void): Promise<Reply> {
  const { status, headers, pieces } = response;
  if (status !== 200) {
    // Gemini wraps its error in a list.
    const [body] = [parseJson(await textOf(pieces))].flat() as ({ error?: unknown } | undefined)[];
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
    // A connection that breaks after the finish reason has lost nothing. `finished` throws if it broke before.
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
  readonly #reasoning: Reasoning = {};
  readonly #calls: (ToolCall & { index?: number | null; reasoning: Reasoning })[] = [];

  constructor(private readonly onText?: (text: string) => void) {}

  add(json: string): void {
    if (json.trim() === '') return;
    const chunk = chunkSchema.safeParse(parseJson(json)).data;
    if (!chunk) throw new ModelFailure('The endpoint sent something that is not a chat completion.');
    const [choice] = chunk.choices ?? [];
    const error = chunk.error ?? choice?.error;
    if (error || choice?.finish_reason === 'error') throw reported(error);
    const { content, tool_calls, ...rest } = choice?.delta ?? choice?.message ?? {};
    this.#text += this.#counted(content ?? '');
    if (content) this.onText?.(content);
    for (const part of tool_calls ?? []) this.#addToCall(part);
    addMessageReasoning(this.#reasoning, rest);
    this.#finishReason ||= choice?.finish_reason || (choice?.message && !choice.delta ? 'stop' : undefined);
  }

  finished(): Reply {
    if (!this.#finishReason) throw cut();
    if (this.#finishReason === 'content_filter')
      throw new ModelFailure("The endpoint's filter stopped the reply.", 400);
    if (this.#text.trim() === '' && this.#calls.length === 0) throw new ModelFailure('The reply was empty.');
    const calls = this.#calls.map(({ id, name, arguments: json, reasoning }) => {
      return { id, name, arguments: json, reasoningFields: finishedReasoning(reasoning) };
    });
    const reasoningFields = finishedReasoning(this.#reasoning);
    return { text: this.#text, calls, reasoningFields, isUnfinished: this.#finishReason === 'length' };
  }

  /**
   * Adds a streamed piece to the call with its index. Some servers give every call the same index or none, so a new id
   * also starts a new call.
   */
  #addToCall({ index, id, function: part, ...rest }: z.infer<typeof callSchema>): void {
    let call = this.#calls.findLast((known) => known.index === index);
    if (!call || (id && call.id && id !== call.id) || (part?.name && call.name && parseJson(call.arguments)))
      this.#calls.push((call = { index, id: '', name: '', arguments: '', reasoning: {} }));
    call.id ||= id ?? '';
    call.name ||= part?.name ?? '';
    const json = part?.arguments ?? '';
    call.arguments += this.#counted(typeof json === 'string' ? json : JSON.stringify(json));
    addCallReasoning(call.reasoning, rest);
    if (this.#calls.length > MOST_CALLS) throw overLimit(`${MOST_CALLS} tool calls`);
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
  const { message, detail, code } = Object(error) as Record<string, unknown>;
  // Mistral, and other servers built on FastAPI, describe a refused field as an object.
  const description = typeof error === 'string' ? error : (message ?? detail);
  const said = typeof description === 'string' ? description : description ? JSON.stringify(description) : undefined;
  const known = status ?? (/^[45]\d\d$/.test(String(code)) ? Number(code) : undefined);
  const what = known ? `error ${known}` : 'an error';
  return new ModelFailure(
    `The endpoint reported ${what}${said ? `: ${said.replace(/\.$/, '')}` : ''}.`,
    known,
    retryAfter,
  );
}
