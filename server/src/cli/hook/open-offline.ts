import type { ProjectConfig } from '../../project/config/project-config';
import { isUrl } from '../../project/glossary/rule-folders';
import { openProject } from '../../project/open-project';
import type { Role } from '../../project/role';
import { projectRootOf, type Call } from './call';
import type { HookOptions } from './options';

/** A hook never uses the network, so a thesaurus at a URL is left out. */
export function openOffline(call: Call, { role, configPath }: HookOptions): ReturnType<typeof openProject> {
  const adjustConfig = (config: ProjectConfig): ProjectConfig => ({ ...config, roles: config.roles.map(offline) });
  return openProject({ from: projectRootOf(call), role, configPath, adjustConfig });
}

function offline(role: Role): Role {
  const { thesaurus, ...local } = role.graphSources;
  return thesaurus && isUrl(thesaurus) ? { ...role, graphSources: local } : role;
}
