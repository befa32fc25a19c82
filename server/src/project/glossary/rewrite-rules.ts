import type { GraphFile } from '../../core/glossary/formats/format';
import { rewriteRuleOf, type RewriteRule } from '../../core/shell/rewrite-rules';
import { compareText } from '../../core/text/fold';
import { displayPath, isInside } from '../../host/paths';
import type { Problem } from '../../host/user-error';
import { foundGraph, userConfigFolder } from '../config/locations';
import type { GraphSources, Role } from '../role';
import type { GraphFileReader } from './graph-files';
import { rewriteFolder, ruleOwners } from './rule-folders';

export interface LoadedRules {
  /** The project's rule folders first, then its graph, then the user's own. */
  rules: RewriteRule[];
  problems: Problem[];
}

/** `graphFiles` are the role's. The project's own graph counts under a role of the user's too: its rules are the team's. */
export function readRewriteRules(
  root: string,
  role: Role,
  graphFiles: readonly GraphFile[],
  reader: GraphFileReader,
): LoadedRules {
  const userFolder = `${userConfigFolder()}/rewrite`;
  const ruleFolders = [...ruleOwners(root).map(rewriteFolder), userFolder];
  const isUsersRole = role.definedAt !== undefined && !isInside(`${root}/.terraphim`, role.definedAt.file);
  const own: GraphSources = isUsersRole ? foundGraph(root) : { folders: [], glossaries: [], configured: false };
  const problems: Problem[] = [];
  const read = reader.read({ ...own, folders: [...ruleFolders, ...own.folders] }, problems);

  const files = [...new Map([...graphFiles, ...read].map((file) => [file.path, file])).values()];
  const rules = files.flatMap(({ path, concepts }) => {
    const folder = ruleFolders.findIndex((candidate) => isInside(candidate, path));
    const inUserFolder = ruleFolders[folder] === userFolder;
    const rank = folder < 0 || inUserFolder ? ruleFolders.length + (isInside(root, path) ? 0 : 1) : folder;
    return concepts.flatMap((concept) => {
      try {
        const rule = rewriteRuleOf(concept, path, folder >= 0);
        return rule ? { rule: { ...rule, file: displayPath(root, path) }, rank } : [];
      } catch (error) {
        problems.push({ path, message: `${displayPath(root, path)} ${(error as Error).message}.` });
        return [];
      }
    });
  });
  rules.sort((a, b) => a.rank - b.rank || compareText(a.rule.file, b.rule.file));
  return { rules: rules.map(({ rule }) => rule), problems };
}
