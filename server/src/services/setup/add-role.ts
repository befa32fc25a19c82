import { statOf } from '../../host/files';
import { UserError } from '../../host/user-error';
import { editConfigFile, readConfigFile, type ConfigFile } from '../../project/config/config-file';

/** The roles of a config file that is about to be changed, and need not exist. */
export function rolesToKeep(file: string): ConfigFile['roles'] {
  if (!statOf(file)) return [];
  const { roles, errors } = readConfigFile(file);
  if (errors[0]) throw new UserError(`${file} ${errors[0].cause}. Fix it first; it was not changed.`);
  return roles;
}

export function roleCalled(roles: ConfigFile['roles'], name: string): ConfigFile['roles'][number] | undefined {
  return roles.find(({ key, config }) => (config.name || key).toLowerCase() === name.toLowerCase());
}

/** Takes the place of a role of the same name. All else stays, and a bare map of roles stays one. */
export function addRole(file: string, role: { name: string }): void {
  const roles = rolesToKeep(file);
  const isBareMap = roles[0]?.jsonPath.length === 1;
  const at = roleCalled(roles, role.name)?.jsonPath ?? (isBareMap ? [role.name] : ['roles', role.name]);
  const firsts = roles.length > 0 ? {} : { id: 'Embedded', default_role: role.name, selected_role: role.name };
  editConfigFile(file, () => [
    ...Object.entries(firsts).map(([key, value]): [string[], unknown] => [[key], value]),
    [at, role],
  ]);
}
