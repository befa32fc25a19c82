import { BUILT_IN_GUARD } from '../../core/shell/built-in-guard';
import { DECISIONS, type GuardDecision, type GuardLayer, type GuardRule } from '../../core/shell/guard';
import { readTextFile, statOf } from '../../host/disk';
import { whyUnreadable } from '../../host/files';
import { displayPath } from '../../host/paths';
import { UserError, type Problem } from '../../host/user-error';
import { userConfigFolder } from '../../host/user-folders';
import { isTrusted } from '../../project/config/trust';
import { Confinement, TRUST_ADVICE } from '../../project/confinement';
import { ruleOwners } from '../../project/locations';
import { parseGuardFile, parseGuardThesaurus } from './guard-file';

export interface LoadedGuard {
  layers: GuardLayer[];
  problems: Problem[];
}

/** Terraphim AI's lists, each in place of the built-in rules that make its decision. */
export type GuardLists = Partial<Record<GuardDecision, string>>;

/** The built-in rules, the project's, then the user's. Throws for a broken file, since to go on without it would loosen the guard. */
export function loadGuard(root: string, lists: GuardLists = {}): LoadedGuard {
  const problems: Problem[] = [];
  const layerAt = (path: string, owner?: string): GuardLayer[] => {
    if (!statOf(path)) return [];
    const trusted = owner === undefined || isTrusted(owner);
    new Confinement(owner ?? root, trusted).assertReadable(path);
    const file = displayPath(root, path);
    const rules = readRules(path, file, parseGuardFile);
    const strict = rules.filter(({ decision }) => decision !== 'allow');
    if (strict.length === rules.length || trusted) return [{ file, rules }];
    const message = `This project is not trusted, so the allow rules in ${file} are left out. ${TRUST_ADVICE}`;
    problems.push({ path, message, needsTrust: true });
    return [{ file, rules: strict }];
  };
  const first = DECISIONS.flatMap((decision) => {
    const list = lists[decision];
    return list === undefined
      ? BUILT_IN_GUARD.rules.filter((rule) => rule.decision === decision)
      : readRules(list, list, (text) => parseGuardThesaurus(text, decision));
  });
  const owners = ruleOwners(root).reverse();
  const layers = [
    { rules: first },
    ...owners.flatMap((owner) => layerAt(`${owner}/.terraphim/guard.json`, owner)),
    ...layerAt(`${userConfigFolder()}/guard.json`),
  ];
  return { layers, problems };
}

function readRules(path: string, name: string, parse: (text: string) => GuardRule[]): GuardRule[] {
  try {
    return parse(readTextFile(path));
  } catch (error) {
    throw new UserError(`${name} ${whyUnreadable(error)}.`);
  }
}
