import { setTimeout as delay } from 'node:timers/promises';
import { clip } from '../../core/text/clip';
import { redactSecrets } from '../../core/text/secrets';
import { fetchStream, HttpFailure } from '../../host/http';
import { headersOf, type Endpoint } from './endpoint';
import type { Message } from './message';
import { ModelFailure } from './model-failure';
import { ReasoningDemands } from './reasoning-demands';
import { readReply, type Reply } from './reply';

export interface ModelRequest {
  messages: Message[];
  tools?: unknown[];
  /** What earlier requests of the conversation have learnt about the endpoint. */
  demands?: ReasoningDemands;
  signal?: AbortSignal;
  /** Text as it arrives. What was shown cannot be taken back, so no retry follows it. */
  onText?: (text: string) => void;
  onRetry: (notice: string) => void;
}

const ATTEMPTS = 5;
const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 60_000;
const REPLY_TIMEOUT_MS = 10 * 60_000;

/** One whole reply, or a `ModelFailure`. */
export async function complete(endpoint: Endpoint, completion: ModelRequest): Promise<Reply> {
  const { messages, tools, demands = new ReasoningDemands(), signal, onText, onRetry } = completion;
  const request = { method: 'POST' as const, headers: headersOf(endpoint), signal, timeoutMs: REPLY_TIMEOUT_MS };
  let hasShownText = false;
  const show = (text: string): void => {
    hasShownText = true;
    onText?.(text);
  };
  for (let attempt = 1; ;) {
    const body = JSON.stringify({ model: endpoint.model, stream: true, messages: demands.applyTo(messages), tools });
    try {
      return await readReply(await fetchStream(endpoint.url, { ...request, body }), onText && show);
    } catch (error) {
      signal?.throwIfAborted();
      if (error instanceof ModelFailure && demands.learnFrom(error, messages)) continue;
      const failure = failureOf(error, endpoint);
      const wait = Math.max(askedWait(failure.retryAfter), FIRST_WAIT_MS * 2 ** (attempt - 1));
      if (!failure.mayPass || hasShownText || attempt === ATTEMPTS || wait > LONGEST_WAIT_MS) throw failure;
      onRetry(`${failure.message} Trying again.`);
      await delay(wait, undefined, { signal });
      attempt++;
    }
  }
}

/** An endpoint's error can quote the key. */
function failureOf(error: unknown, { apiKey = '' }: Endpoint): ModelFailure {
  // Only a lost connection is worth another try: a reply that was too long or too slow would be so again.
  if (error instanceof HttpFailure) return new ModelFailure(error.message, error.kind === 'offline' ? undefined : 400);
  if (!(error instanceof ModelFailure)) throw error;
  const advice = error.isAboutKey ? ' Check the API key.' : '';
  return new ModelFailure(clip(redactSecrets(error.message, [apiKey]), 600) + advice, error.status, error.retryAfter);
}

/** `Retry-After` is seconds or a date. */
function askedWait(header = ''): number {
  return (/^[\d.]+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now()) || 0;
}
