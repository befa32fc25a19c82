import * as z from 'zod/mini';
import { parseJson } from '../../core/text/json';
import { fetchText } from '../../host/http';
import { headersOf, type Endpoint } from './endpoint';
import { ModelFailure } from './model-failure';

const tagsSchema = z.object({
  models: z.array(z.object({ name: z.string(), digest: z.optional(z.string()), remote_host: z.optional(z.string()) })),
  data: z.optional(z.unknown()),
});
const detailSchema = z.object({ capabilities: z.array(z.string()) });

/**
 * Resolves the model `auto`. A router does that itself. For Ollama, this picks the first installed model that has
 * `need`.
 */
export async function withModelPicked(
  endpoint: Endpoint,
  need: 'tools' | 'completion',
  signal?: AbortSignal,
): Promise<Endpoint> {
  const base = /^(.*)\/v1\/chat\/completions$/.exec(endpoint.url)?.[1];
  if (endpoint.model !== 'auto' || !base) return endpoint;
  const ask = (path: string, body?: string): Promise<unknown> =>
    fetchText(base + path, { method: body ? 'POST' : 'GET', headers: headersOf(endpoint), body, signal }).then(
      ({ status, text }) => (status === 200 ? parseJson(text) : undefined),
      () => undefined,
    );
  const tags = tagsSchema.safeParse(await ask('/api/tags')).data;
  if (!tags || isLlamaCpp(tags)) return endpoint;
  // A model with a remote host runs in Ollama's cloud. Only the user may choose to send text there.
  for (const { name: model } of tags.models.filter(({ remote_host }) => !remote_host)) {
    const detail = detailSchema.safeParse(await ask('/api/show', JSON.stringify({ model }))).data;
    if (detail ? detail.capabilities.includes(need) : !/embed/i.test(model)) return { ...endpoint, model };
  }
  const ability = need === 'tools' ? 'call tools' : 'chat';
  throw new ModelFailure(`Ollama has no model installed that can ${ability}. Add one with \`ollama pull\`.`, 404);
}

/**
 * Some builds of llama.cpp imitate Ollama's list, and never say that their model can call tools. They add OpenAI's list
 * as `data`, and leave the digest empty. They serve their one model under any name.
 */
function isLlamaCpp({ models, data }: z.infer<typeof tagsSchema>): boolean {
  return data !== undefined || models.some(({ digest }) => digest === '');
}
