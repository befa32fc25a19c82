import { statOf } from '../../host/disk';
import { resolvePath } from '../../host/paths';
import { UserError } from '../../host/user-error';
import type { ProjectConfig } from '../../project/config/project-config';
import type { Role } from '../../project/role';

/** If `TERRAPHIM_CODE_AUTOMATA_PATH` is set, uses that file as every role's thesaurus, in this process only. */
export function withThesaurusFromEnvironment(config: ProjectConfig): ProjectConfig {
  const written = process.env.TERRAPHIM_CODE_AUTOMATA_PATH?.trim();
  if (!written) return config;
  const thesaurus = resolvePath(written);
  if (!statOf(thesaurus)?.isFile())
    throw new UserError(`TERRAPHIM_CODE_AUTOMATA_PATH must name a thesaurus file, and ${thesaurus} is none.`);
  const supplied = (role: Role): Role => ({ ...role, graphSources: { ...role.graphSources, thesaurus } });
  return { ...config, roles: config.roles.map(supplied), builtIn: supplied(config.builtIn) };
}
