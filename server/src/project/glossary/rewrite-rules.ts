import type { GraphFile } from '../../core/glossary/formats/format';
import { rewriteRuleOf, type RewriteRule } from '../../core/shell/rewrite-rules';
import { compareText } from '../../core/text/fold';
import type { Files } from '../../host/files';
import { displayPath, isInside } from '../../host/paths';
import type { Problem } from '../../host/user-error';
import { userConfigFolder } from '../../host/user-folders';
import type { Confinement } from '../confinement';
import { foundGraph, rewriteFolder, ruleOwners } from '../locations';
import { NO_SOURCES, type GraphSources, type Role } from '../role';
import type { SourceReader } from './source-reader';

export interface LoadedRules {
  /** The project's rule folders first, then its graph, then the user's own. */
  rules: RewriteRule[];
  problems: Problem[];
}

/**
 * `graphFiles` are the role's glossary. The project's own glossary is read under a user's role too, as its rules are
 * the team's.
 */
export function readRewriteRules(
  role: Role,
  graphFiles: readonly GraphFile[],
  { reader, confinement, files }: { reader: SourceReader; confinement: Confinement; files: Files },
): LoadedRules {
  const { root } = confinement;
  const userFolder = `${userConfigFolder()}/rewrite`;
  const ruleFolders = [...ruleOwners(root, files).map(rewriteFolder), userFolder];
  const isUsersRole = role.definedAt !== undefined && !isInside(`${root}/.terraphim`, role.definedAt.file);
  const own: GraphSources = isUsersRole ? foundGraph(root, files) : NO_SOURCES;
  const problems: Problem[] = [];
  const read = reader.read({ ...own, folders: [...ruleFolders, ...own.folders] }, { confinement, problems });

  const scoped = new Set(graphFiles.flatMap(({ path, holdsIn }) => (holdsIn ? path : [])));
  const candidates = new Map<string, GraphFile>();
  for (const file of [...graphFiles, ...read.filter(({ path }) => !scoped.has(path))]) candidates.set(file.path, file);
  const rules: { rule: RewriteRule; rank: number }[] = [];
  for (const { path, concepts } of candidates.values()) {
    const folder = ruleFolders.findIndex((candidate) => isInside(candidate, path));
    for (const concept of concepts) {
      try {
        const rule = rewriteRuleOf(concept, path, folder >= 0);
        if (!rule) continue;
        const { holdsIn } = concept;
        const inProjectsRuleFolder = folder >= 0 && ruleFolders[folder] !== userFolder;
        const rank = inProjectsRuleFolder ? folder : ruleFolders.length + (isInside(root, path) ? 0 : 1);
        rules.push({ rule: { ...rule, file: displayPath(root, path), ...(holdsIn && { holdsIn }) }, rank });
      } catch (error) {
        problems.push({ path, message: `${displayPath(root, path)} ${(error as Error).message}.` });
      }
    }
  }
  rules.sort((a, b) => a.rank - b.rank || compareText(a.rule.file, b.rule.file));
  // These files are not the role's glossary, so a problem with one does not mean that the glossary is lost.
  const ofRules = problems.map((problem) => ({ ...problem, losesGlossary: false }));
  return { rules: rules.map(({ rule }) => rule), problems: ofRules };
}
