import type { ProjectConfig } from '../../workspace/config/project-config';
import { statOf } from '../../workspace/files';
import { resolvePath } from '../../workspace/paths';
import type { Role } from '../../workspace/role';
import { UserError } from '../../workspace/user-error';

/** Makes the file that `TERRAPHIM_CODE_AUTOMATA_PATH` names every role's thesaurus, for this process. */
export function withThesaurusFromEnvironment(config: ProjectConfig): ProjectConfig {
  const written = process.env.TERRAPHIM_CODE_AUTOMATA_PATH?.trim();
  if (!written) return config;
  const thesaurus = resolvePath(written);
  if (!statOf(thesaurus)?.isFile())
    throw new UserError(`TERRAPHIM_CODE_AUTOMATA_PATH must name a thesaurus file, and ${thesaurus} is none.`);
  const supplied = (role: Role): Role => ({ ...role, graphSources: { ...role.graphSources, thesaurus } });
  return { ...config, roles: config.roles.map(supplied), builtIn: supplied(config.builtIn) };
}
