import { DISK, readTextFile } from '../../host/disk';
import { namesIn, whyUnreadable } from '../../host/files';
import { withLock } from '../../host/lock';
import { resolvePath } from '../../host/paths';
import { UserError, type Problem } from '../../host/user-error';
import { dataFolder } from '../../host/user-folders';
import { editFile } from '../../host/write';
import { staysInside } from '../../project/confinement';
import { globalLearnings, projectLearnings, storable } from './capture';
import { parseLearning, withCorrection, type Learning } from './learning-file';

export interface StoredLearning extends Learning {
  path: string;
  source: 'project' | 'global';
}

/** The project's and the user's learnings, newest first. With `onlyGlobal`, only the user's. */
export function readLearnings(onlyGlobal = false): { learnings: StoredLearning[]; problems: Problem[] } {
  const learnings: StoredLearning[] = [];
  const problems: Problem[] = [];
  for (const source of ['project', 'global'] as const) {
    const folder = source === 'global' ? globalLearnings() : !onlyGlobal && projectLearnings(resolvePath('.'));
    if (!folder) continue;
    for (const name of namesIn(folder, DISK)) {
      if (!/^(?:learning|correction)-.*\.md$/i.test(name)) continue;
      const path = `${folder}/${name}`;
      try {
        if (source === 'project' && !staysInside(folder, path)) throw new Error('is a link out of its folder');
        learnings.push({ ...redacted(parseLearning(readTextFile(path))), path, source });
      } catch (error) {
        problems.push({ path, message: `${path} ${whyUnreadable(error)}. It is left out.` });
      }
    }
  }
  return { learnings: learnings.sort((a, b) => Date.parse(b.capturedAt) - Date.parse(a.capturedAt)), problems };
}

export function findLearning(idStart: string): StoredLearning {
  const { learnings, problems } = readLearnings();
  const [found, ...others] = learnings.filter(({ id }) => idStart && id.startsWith(idStart.toLowerCase()));
  if (others.length > 0) throw new UserError(`Several learnings' ids start with “${idStart}”. Give more of the id.`);
  if (found) return found;
  const unread = problems.find(({ path }) => path?.includes(`-${idStart}`));
  throw new UserError(unread?.message ?? `No learning has the id “${idStart}”. \`learn list\` shows the ids.`);
}

export function matches({ command, output, correction = '' }: Learning, text: string, keepCase: boolean): boolean {
  const fold = (part: string): string => (keepCase ? part : part.toLowerCase()).normalize();
  return [command, output, correction].some((part) => fold(part).includes(fold(text)));
}

export async function correct({ path }: StoredLearning, correction: string): Promise<void> {
  await whileEditing(() => editFile(path, (text) => withCorrection(text, storable(correction))));
}

/** Holds a lock during `work`, so that two processes cannot both read a file and then overwrite each other's change. */
export function whileEditing<T>(work: () => T): Promise<T> {
  return withLock(resolvePath(dataFolder(), 'locks'), 10_000, work);
}

/** Terraphim AI stored commands with their secrets, which must not reach the screen or a rule. */
function redacted(learning: Learning): Learning {
  const { command, output, correction } = learning;
  return {
    ...learning,
    command: storable(command),
    output: storable(output),
    correction: correction && storable(correction),
  };
}
