/** The one place that decides which role is in use. */
import { UserError } from '../host/user-error';
import type { Role } from './role';

export interface RoleChoices {
  /** At least one. The config's own choice comes first. */
  roles: Role[];
  /** What `Default` means when no config defines it. */
  builtIn: Role;
  /** What `roles select` chose for this project. */
  saved?: string;
}

export interface RoleWishes {
  /** Asked for in this very request, as by `--role`. It must exist. */
  named?: string;
  /** Chosen earlier in this editor, prompt or server. It is ignored while the config has no such role. */
  picked?: string;
}

export function chooseRole(choices: RoleChoices, { named, picked }: RoleWishes = {}): Role {
  const { roles, saved } = choices;
  if (named === undefined) return findRole(choices, picked) ?? findRole(choices, saved) ?? roles[0]!;
  const role = findRole(choices, named);
  if (role) return role;
  throw new UserError(`There is no role “${named}”. There are: ${roles.map(({ name }) => name).join(', ')}.`);
}

/** By name or short name, in any case. */
export function findRole({ roles, builtIn }: RoleChoices, name: string | undefined): Role | undefined {
  const wanted = name?.toLowerCase();
  if (!wanted) return undefined;
  const called = (text: string): Role | undefined => roles.find((role) => role.name.toLowerCase() === text);
  const role = called(wanted) ?? roles.find(({ shortname }) => shortname?.toLowerCase() === wanted);
  return role ?? (wanted === 'default' || wanted === 'terraphim engineer' ? (called('default') ?? builtIn) : undefined);
}
