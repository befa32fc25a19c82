import type { GraphFile } from '../core/glossary/formats/format';
import { groupedBy } from '../core/text/groups';
import type { Problem } from '../host/user-error';

export interface LeftOut extends Problem {
  /** Completes "It is left out: …". Undefined for a fault. */
  reason?: string;
}

/** The entries that Lens has no use for, though nothing is wrong with them, such as drafts. */
export function leftOutOf(files: readonly GraphFile[]): LeftOut[] {
  return files.flatMap((file) =>
    (file.unused ?? []).map(({ entry, reason, path = file.path, line }) => ({
      path,
      line,
      reason,
      message: `“${entry}” is left out: ${reason}.`,
    })),
  );
}

const byPath = new WeakMap<readonly GraphFile[], Map<string, Problem[]>>();

/** The entries left out of one file, which may be a file that a source only imports. */
export function leftOutAt(files: readonly GraphFile[], path: string): Problem[] {
  if (!byPath.has(files))
    byPath.set(
      files,
      groupedBy(leftOutOf(files), (entry) => entry.path!),
    );
  return byPath.get(files)!.get(path) ?? [];
}
