/** Finds the model that the user has set up. If there is none, nothing is contacted. */
import { UserError } from '../../host/user-error';
import { TRUST_ADVICE } from '../../project/confinement';
import type { Role, RoleModel } from '../../project/role';

export interface Endpoint {
  /** The whole URL, which ends in `/chat/completions`. */
  url: string;
  apiKey?: string;
  model: string;
  /** In tokens. */
  contextWindow: number;
}

export const KEY_VARIABLE = 'TERRAPHIM_CODE_API_KEY';

const DEFAULT_CONTEXT_WINDOW = 32_768;
const PROVIDER_URLS = new Map([
  ['ollama', 'http://127.0.0.1:11434'],
  ['openrouter', 'https://openrouter.ai/api/v1'],
]);

/** Environment variables override the role. The role's key and model are never sent to a host other than the role's. */
export function endpointForCode(role: Role): Endpoint {
  const [baseUrl, model, apiKey] = ['TERRAPHIM_CODE_BASE_URL', 'TERRAPHIM_CODE_MODEL', KEY_VARIABLE].map(
    (name) => process.env[name]?.trim() || undefined,
  );
  if (baseUrl) return endpointOf({ baseUrl, model, apiKey }, 'TERRAPHIM_CODE_BASE_URL');
  if (!role.llm) {
    throw new UserError(
      'No model is set up. Set TERRAPHIM_CODE_BASE_URL to an OpenAI-compatible endpoint (for Ollama, ' +
        `${PROVIDER_URLS.get('ollama')}), with TERRAPHIM_CODE_MODEL and ${KEY_VARIABLE} if it needs them. ` +
        'Or give your role llm_enabled and llm_base_url.',
    );
  }
  const own = modelOf(role);
  return endpointOf({ ...own, model: model ?? own.model, apiKey: apiKey ?? own.apiKey }, settingOf(role));
}

export function endpointForChat(role: Role): Endpoint & { prompt?: string } {
  const own = modelOf(role);
  return { ...endpointOf({ ...own, model: own.chatModel ?? own.model }, settingOf(role)), prompt: own.chatPrompt };
}

function modelOf({ name, llm }: Role): RoleModel {
  if (llm === 'withheld')
    throw new UserError(`The role “${name}” names a model, but this project is not trusted. ${TRUST_ADVICE}`);
  if (llm) return llm;
  throw new UserError(
    `The role “${name}” has no model turned on. In its config, set "llm_enabled": true, llm_base_url and llm_model.`,
  );
}

function settingOf({ name }: Role): string {
  return `llm_base_url of the role “${name}”`;
}

function endpointOf({ provider, baseUrl, apiKey, model, contextWindow }: RoleModel, setting: string): Endpoint {
  const url = URL.parse(baseUrl ?? PROVIDER_URLS.get(provider ?? '') ?? '');
  if (!url || !/^https?:$/.test(url.protocol))
    throw new UserError(`Set ${setting} to the endpoint's URL, starting with https:// or http://.`);
  const base = url.pathname.replace(/\/+$/, '').replace(/\/chat\/completions$/, '');
  url.pathname = `${url.pathname === '/' ? '/v1' : base}/chat/completions`;
  return { url: url.href, apiKey, model: model ?? 'auto', contextWindow: contextWindow ?? DEFAULT_CONTEXT_WINDOW };
}

export function headersOf({ apiKey }: Endpoint): Record<string, string> {
  return { 'content-type': 'application/json', ...(apiKey && { authorization: `Bearer ${apiKey}` }) };
}

/** A rough count that errs on the safe side, and leaves room for the reply. */
export function charactersThatFit({ contextWindow }: Endpoint): number {
  return Math.floor(contextWindow * 2.5);
}
