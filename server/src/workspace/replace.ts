import { replaceTerms, type LinkFormat, type Replaced } from '../core/terms/replace';
import { analyseText } from './analyse';
import type { Project } from './project';

export function replaceIn(project: Project, text: string, format: LinkFormat, role = project.selectedRole): Replaced {
  return replaceTerms(analyseText(project, text, role), format);
}
