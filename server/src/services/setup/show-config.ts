import { REDACTED, redactSecrets } from '../../core/text/secrets';
import { isUrl } from '../../host/paths';
import type { Project } from '../../project/project';
import type { Role } from '../../project/role';

/** The roles as they apply in a project, without their secrets. */
export function configInEffect(project: Project): object {
  const { roles } = project;
  return {
    id: 'Embedded',
    default_role: roles[0]!.name,
    selected_role: project.role().name,
    roles: Object.fromEntries(roles.map((role) => [role.name, configOf(role)])),
  };
}

/** A role as a config file would write it. */
function configOf({ name, shortname, relevance, linksTerms, graphSources, haystacks, llm, definedAt }: Role): unknown {
  const { configured, folders, thesaurus } = graphSources;
  const kg = {
    automata_path: thesaurus && { [isUrl(thesaurus) ? 'Remote' : 'Local']: redactSecrets(thesaurus) },
    knowledge_graph_local: folders[0] && { input_type: 'markdown', path: folders[0] },
  };
  const hidden = ([key, value]: [string, string]): [string, string] => [
    key,
    /token|password|secret|key/i.test(key) ? REDACTED : redactSecrets(value),
  ];
  return {
    name,
    shortname,
    relevance_function: relevance,
    terraphim_it: linksTerms,
    kg: configured ? kg : undefined,
    haystacks: haystacks.map(({ service, location, parameters }) => ({
      service,
      location: service === 'Ripgrep' ? location : redactSecrets(location),
      extra_parameters: Object.fromEntries(Object.entries(parameters).map(hidden)),
    })),
    llm_enabled: llm !== undefined,
    ...(typeof llm === 'object' && {
      llm_provider: llm.provider,
      llm_model: llm.model,
      llm_base_url: llm.baseUrl && redactSecrets(llm.baseUrl),
    }),
    defined_in: definedAt?.file,
  };
}
