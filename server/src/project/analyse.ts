/** Documents and texts that no editor holds, read under any of a project's roles. */
import { documentFormatOf, LOOSE_TEXT } from '../core/documents/formats/index';
import { Analysis } from '../core/match/analysis';
import type { DocumentContext } from '../core/match/context';
import { readTextFile, whyUnreadable } from '../host/files';
import { displayPath } from '../host/paths';
import { UserError } from '../host/user-error';
import type { Project } from './project';
import type { Role } from './role';

export function contextOf(project: Project, role: Role): DocumentContext {
  return underRole(project, role, () => project.context);
}

/** Reads the project as if the role were selected. `read` must not wait for anything. */
export function underRole<T>(project: Project, role: Role, read: () => T): T {
  const { pickedRole } = project;
  project.pickedRole = role.name;
  try {
    return read();
  } finally {
    project.pickedRole = pickedRole;
  }
}

/** A text from an argument or a tool call is read as Markdown, so its code, links and URLs are left alone. */
export function analyseText(project: Project, text: string, role = project.selectedRole): Analysis {
  return new Analysis({ text, format: LOOSE_TEXT }, project.graphOf(role), contextOf(project, role));
}

/** As the editor would read it. Undefined for a file that the config excludes, or that holds no prose. */
export function analyseFile(
  project: Project,
  path: string,
  { text, role = project.selectedRole }: { text?: string; role?: Role } = {},
): Analysis | undefined {
  // To the editor, a file with no extension is plain text, unless it starts as a script does.
  if (!documentFormatOf(path, 'plaintext') || project.isExcluded(path)) return undefined;
  try {
    text ??= readTextFile(path);
  } catch (error) {
    throw new UserError(`${displayPath(project.folder, path)} ${whyUnreadable(error)}.`);
  }
  const format = documentFormatOf(path, 'plaintext', text);
  return new Analysis({ text, path, format }, project.graphOf(role), contextOf(project, role));
}
