import { isUrl } from '../../host/paths';
import { TRUST_ADVICE } from '../confinement';
import { NO_SOURCES, SERVICES, type GraphSources, type Role, type RoleModel } from '../role';
import type { ConfigFile } from './config-file';
import { MODEL_FIELDS, schemaFor, type RoleConfig } from './schema';
import type { ConfigValues } from './values';

export function defaultRole(root: string, graphSources: GraphSources): Role {
  const haystacks = [{ service: 'Ripgrep' as const, location: root, parameters: {} }];
  return { name: 'Default', relevance: 'terraphim-graph', linksTerms: false, graphSources, haystacks, notices: [] };
}

export function rolesIn(file: ConfigFile, values: ConfigValues, ownGraph: GraphSources): Role[] {
  return file.roles.map(({ key, jsonPath, config }) => {
    const role: Role = {
      name: config.name || key,
      shortname: config.shortname || key,
      relevance: config.relevance_function ?? 'terraphim-graph',
      linksTerms: config.terraphim_it ?? false,
      graphSources: config.kg === undefined ? ownGraph : graphSourcesOf(config.kg, values),
      haystacks: [],
      notices: [],
      llm: config.llm_enabled ? modelOf(config, values) : undefined,
      definedAt: { file: file.path, path: jsonPath },
    };
    for (const haystack of config.haystacks ?? []) addHaystack(role, haystack, values);
    return role;
  });
}

function graphSourcesOf(kg: RoleConfig['kg'], values: ConfigValues): GraphSources {
  const local = kg?.knowledge_graph_local ? values.path(kg.knowledge_graph_local.path) : undefined;
  const automata = kg?.automata_path;
  const written =
    typeof automata === 'string' ? automata : ((automata?.Local ?? automata?.Remote) as string | undefined);
  const thesaurus = written && (isUrl(written) ? values.address(written, 'the thesaurus URL') : values.path(written));
  if (local?.toLowerCase().endsWith('.json')) return { ...NO_SOURCES, thesaurus: thesaurus || local, configured: true };
  return { ...NO_SOURCES, folders: local ? [local] : [], thesaurus: thesaurus || undefined, configured: true };
}

function modelOf(role: RoleConfig, values: ConfigValues): RoleModel | 'withheld' {
  // This gives no notice, since only the commands that use a model need to report it.
  if (!values.trusted) return 'withheld';
  // Terraphim AI also keeps these fields under `extra`.
  const extra = role.extra ? schemaFor(role.extra, MODEL_FIELDS).safeParse(role.extra).data : undefined;
  const field = (...names: string[]): string | undefined => {
    const written = names.flatMap((name) => [role[name], extra?.[name]]).find(Boolean);
    return (typeof written === 'string' && values.text(written).trim()) || undefined;
  };
  return {
    provider: field('llm_provider')?.toLowerCase() ?? (field('ollama_base_url', 'ollama_model') && 'ollama'),
    baseUrl: field('llm_base_url', 'ollama_base_url'),
    apiKey: field('llm_api_key'),
    model: field('llm_model', 'ollama_model'),
    chatModel: field('llm_chat_model'),
    chatPrompt: field('llm_chat_system_prompt'),
    contextWindow: role.llm_context_window || undefined,
  };
}

function addHaystack(role: Role, config: NonNullable<RoleConfig['haystacks']>[number], values: ConfigValues): void {
  const service = SERVICES.find((known) => known.toLowerCase() === config.service.replace(/[-_. ]/g, '').toLowerCase());
  if (!service) {
    role.notices.push({
      haystack: config.service,
      message: `${config.service} sources are not supported, so this one is left out.`,
    });
    return;
  }
  const written = config.location ?? '';
  const location = service === 'Ripgrep' ? values.path(written) : values.address(written, `the ${service} source`);
  if (location === undefined) {
    const what = service === 'Ripgrep' ? `The folder ${written}` : `The ${service} source`;
    role.notices.push({
      haystack: service,
      message: `${what} is left out, as the project is not trusted. ${TRUST_ADVICE}`,
    });
    return;
  }
  const parameters = Object.entries(config.extra_parameters ?? {}).map(([key, value]) => [
    key,
    values.text(String(value ?? '')),
  ]);
  role.haystacks.push({ service, location, parameters: Object.fromEntries(parameters) as Record<string, string> });
}
