import { replaceTerms, type LinkFormat, type Replaced } from '../core/features/terms/replace';
import { analyseText } from '../project/analyse';
import type { Project } from '../project/project';

export function replaceIn(project: Project, text: string, format: LinkFormat, role = project.selectedRole): Replaced {
  return replaceTerms(analyseText(project, text, role), format);
}
