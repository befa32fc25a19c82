import { isHome, userConfigFolder } from '../config/locations';
import type { Project } from '../project';
import { copyTemplateTo } from '../set-up';
import { rewriteFolder } from './locations';

/** Never overwrites. The home folder is no project, so there they become the user's own. */
export function copyStarterRules(project: Project, starter: string): { written: string[]; kept: string[] } {
  return isHome(project.folder)
    ? copyTemplateTo(`${userConfigFolder()}/rewrite`, starter)
    : copyTemplateTo(rewriteFolder(project.folder), starter, (path) => project.assertWritable(path));
}
