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
  /** What earlier requests of this conversation have shown about the endpoint's reasoning fields. */
  demands?: ReasoningDemands;
  signal?: AbortSignal;
  /** Receives text as it arrives. Shown text cannot be taken back, so a request is not retried after that. */
  onText?: (text: string) => void;
  onRetry: (notice: string) => void;
}

const ATTEMPTS = 5;
const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 60_000;
const REPLY_TIMEOUT_MS = 10 * 60_000;

/** Asks the model for one whole reply, and retries temporary failures. Throws a `ModelFailure` if it gets none. */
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
      if (!failure.mayBeTemporary || hasShownText || attempt === ATTEMPTS || wait > LONGEST_WAIT_MS) throw failure;
      onRetry(`${failure.message} Trying again.`);
      await delay(wait, undefined, { signal });
      attempt++;
    }
  }
}

/** The error as a `ModelFailure`. Its message is redacted, as an endpoint's error can quote the key. */
function failureOf(error: unknown, { apiKey = '' }: Endpoint): ModelFailure {
  // Only a lost connection is worth another try: a reply that was too long or too slow would be so again.
  if (error instanceof HttpFailure) return new ModelFailure(error.message, error.kind === 'offline' ? undefined : 400);
  if (!(error instanceof ModelFailure)) throw error;
  const advice = error.isAboutKey ? ' Check the API key.' : '';
  return new ModelFailure(clip(redactSecrets(error.message, [apiKey]), 600) + advice, error.status, error.retryAfter);
}

/** The wait in milliseconds that a `Retry-After` header asks for. The header holds either seconds or a date. */
function askedWait(header = ''): number {
  return (/^[\d.]+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now()) || 0;
}
