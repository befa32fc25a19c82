/** A change to one of the team's files, which the user sees before it is written. */
import { REDACTED } from '../../core/text/secrets';
import { applyEdits, type Edit } from '../../core/text/span';
import { readTextFile, statOf } from '../../host/disk';
import { UserError } from '../../host/user-error';
import { editFile } from '../../host/write';
import type { Project } from '../../project/project';
import type { View } from '../../project/view';
import { storable } from './capture';
import { whileEditing } from './store';

export interface Proposal {
  path: string;
  /** Empty for a new file. */
  before: string;
  after: string;
  /** Why the change goes to this file, if the user would expect another. */
  notice?: string;
}

export function proposal(path: string, edits: Edit[]): Proposal {
  const before = statOf(path) ? readTextFile(path) : '';
  return { path, before, after: applyEdits(before, edits) };
}

export function newFile(path: string, lines: string[]): Proposal {
  return { path, before: '', after: `${lines.join('\n')}\n` };
}

/** Writes the change. It is planned again first, to keep any edit that was made since the user saw the diff. */
export function carryOut(project: Project, plan: (view: View) => Proposal): Promise<string> {
  return whileEditing(() => {
    project.reload();
    const view = project.view().here;
    const { path, after } = plan(view);
    view.confinement.assertWritable(path);
    editFile(path, () => after);
    return path;
  });
}

export function refuseSecrets(...texts: string[]): void {
  if (texts.some((text) => storable(text).includes(REDACTED)))
    throw new UserError('That contains a secret, which must not go into a shared file. Give the words without it.');
}
