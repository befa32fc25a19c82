/**
 * A reasoning model sends its thoughts, or a signature of them, beside a reply or a tool call. Many endpoints answer
 * 400 unless the later requests have those fields again, under the same names.
 */
import * as z from 'zod/mini';

/** The fields of one message or one tool call, by the endpoint's own names. */
export const reasoningSchema = z.record(z.string(), z.unknown());

export type Reasoning = z.infer<typeof reasoningSchema>;

/** Plain text, which arrives in pieces. DeepSeek, Kimi and llama.cpp use the first name, Ollama and vLLM the second. */
const TEXT_FIELDS = ['reasoning_content', 'reasoning', 'reasoning_text'];
/** Lists of blocks, which may be signed or encrypted. OpenRouter uses the first name, LiteLLM the second. */
const BLOCK_FIELDS = ['reasoning_details', 'thinking_blocks'];
/** Signatures, which arrive whole. Gemini uses the first name. */
const SIGNATURE_FIELDS = ['extra_content', 'thought_signature', 'reasoning_opaque', 'encrypted_content'];
/** LiteLLM passes Gemini's signature on in this field of a tool call. On a message it only repeats other fields. */
const CALL_FIELDS = [...SIGNATURE_FIELDS, 'provider_specific_fields'];
const TEXTS_OF_BLOCK = ['text', 'summary', 'thinking'];

export const REASONING_FIELDS = [...TEXT_FIELDS, ...BLOCK_FIELDS, ...CALL_FIELDS];

/** Adds the reasoning fields of one streamed piece of a message. */
export function addMessageReasoning(reasoning: Reasoning, piece: Reasoning): void {
  for (const field of TEXT_FIELDS) reasoning[field] = joined(reasoning[field], piece[field]);
  for (const field of BLOCK_FIELDS)
    for (const part of blocksIn(piece[field])) addToBlocks((reasoning[field] ??= []) as Reasoning[], part);
  for (const field of SIGNATURE_FIELDS) reasoning[field] = piece[field] || reasoning[field];
}

export function addCallReasoning(reasoning: Reasoning, piece: Reasoning): void {
  for (const field of CALL_FIELDS) reasoning[field] ||= piece[field] || undefined;
}

/**
 * The fields that have a value, or undefined if none has. `reasoning` is dropped where OpenRouter's blocks repeat it.
 */
export function finishedReasoning(reasoning: Reasoning): Reasoning | undefined {
  const isRepeat = (field: string): boolean => field === 'reasoning' && reasoning.reasoning_details !== undefined;
  const fields = Object.entries(reasoning).filter(([field, value]) => value !== undefined && !isRepeat(field));
  return fields.length > 0 ? Object.fromEntries(fields) : undefined;
}

/**
 * Redacts the plain-text fields. Any other field with a secret is left out, since changing it would break its
 * signature.
 */
export function redactedReasoning(reasoning: Reasoning, redact: (text: string) => string): Reasoning | undefined {
  const holdsSecret = (value: unknown): boolean =>
    typeof value === 'string' ? redact(value) !== value : Object.values(value ?? {}).some(holdsSecret);
  return mapFields(reasoning, (field, value) => {
    if (TEXT_FIELDS.includes(field)) return redact(String(value));
    return holdsSecret(value) ? undefined : value;
  });
}

/**
 * Shortens the reasoning of an earlier turn. Endpoints still need its signatures and some text, but not all of the
 * text. Signed blocks cannot be shortened, so they are dropped: only those of the last turn are needed.
 */
export function shortenedReasoning(reasoning: Reasoning, shorten: (text: string) => string): Reasoning | undefined {
  const shortenedBlock = (block: Reasoning): Reasoning | undefined =>
    mapFields(block, (key, value) => (TEXTS_OF_BLOCK.includes(key) && value ? shorten(value as string) : value));
  return mapFields(reasoning, (field, value) => {
    if (TEXT_FIELDS.includes(field)) return shorten(String(value));
    if (!BLOCK_FIELDS.includes(field)) return value;
    const unsigned = blocksIn(value).filter(({ signature }) => !signature);
    return unsigned.length > 0 ? unsigned.map(shortenedBlock) : undefined;
  });
}

/** A block's text comes in pieces, and its signature last. An encrypted block, which has `data`, comes whole. */
function addToBlocks(blocks: Reasoning[], part: Reasoning): void {
  const last = blocks.at(-1);
  const followsSigned = last?.signature && TEXTS_OF_BLOCK.some((key) => part[key]);
  if (!last || last.type !== part.type || last.index !== part.index || 'data' in part || followsSigned)
    return void blocks.push(part);
  for (const [key, value] of Object.entries(part))
    last[key] = TEXTS_OF_BLOCK.includes(key) ? joined(last[key], value) : value || last[key] || value;
}

/** An empty string is kept, as DeepSeek needs the field back even then. */
function joined(earlier: unknown, piece: unknown): unknown {
  if (typeof piece !== 'string') return earlier;
  return typeof earlier === 'string' ? earlier + piece : piece;
}

function blocksIn(value: unknown): Reasoning[] {
  return z.array(reasoningSchema).safeParse(value).data ?? [];
}

function mapFields(fields: Reasoning, change: (field: string, value: unknown) => unknown): Reasoning | undefined {
  return finishedReasoning(Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, change(key, value)])));
}
