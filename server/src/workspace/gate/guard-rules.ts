import { BUILT_IN_GUARD } from '../../core/shell/built-in-guard';
import type { GuardLayer } from '../../core/shell/guard';
import { parseGuardFile } from './guard-file';
import { userConfigFolder } from '../config/locations';
import { TRUST_ADVICE } from '../config/roles';
import { isTrusted } from '../config/trust';
import { readTextFile, statOf, whyUnreadable } from '../files';
import { displayPath } from '../paths';
import { UserError, type Problem } from '../user-error';
import { ruleOwners } from './locations';

export interface LoadedGuard {
  layers: GuardLayer[];
  problems: Problem[];
}

/** The built-in rules, the project's, then the user's. Throws for a broken file, since to go on without it would loosen the guard. */
export function loadGuard(root: string): LoadedGuard {
  const problems: Problem[] = [];
  const layerAt = (path: string, owner?: string): GuardLayer[] => {
    if (!statOf(path)) return [];
    const file = displayPath(root, path);
    let rules;
    try {
      rules = parseGuardFile(readTextFile(path));
    } catch (error) {
      throw new UserError(`${file} ${whyUnreadable(error)}.`);
    }
    const strict = rules.filter(({ decision }) => decision !== 'allow');
    if (strict.length === rules.length || owner === undefined || isTrusted(owner)) return [{ file, rules }];
    const message = `This project is not trusted, so the allow rules in ${file} are left out. ${TRUST_ADVICE}`;
    problems.push({ path, message });
    return [{ file, rules: strict }];
  };
  const owners = ruleOwners(root).reverse();
  const layers = [
    BUILT_IN_GUARD,
    ...owners.flatMap((owner) => layerAt(`${owner}/.terraphim/guard.json`, owner)),
    ...layerAt(`${userConfigFolder()}/guard.json`),
  ];
  return { layers, problems };
}
