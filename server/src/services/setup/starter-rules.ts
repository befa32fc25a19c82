import { isHome, userConfigFolder } from '../../project/config/locations';
import { rewriteFolder } from '../../project/glossary/rule-folders';
import type { Project } from '../../project/project';
import { copyTemplateTo } from './starters';

/** Never overwrites. The home folder is no project, so there they become the user's own. */
export function copyStarterRules(project: Project, starter: string): { written: string[]; kept: string[] } {
  return isHome(project.folder)
    ? copyTemplateTo(`${userConfigFolder()}/rewrite`, starter)
    : copyTemplateTo(rewriteFolder(project.folder), starter, (path) => project.assertWritable(path));
}
