import type { GraphFile } from '../core/glossary/formats/format';
import type { Problem } from '../host/user-error';

/** The entries that Lens has no use for, though nothing is wrong with them, such as drafts. */
export function leftOutOf(files: readonly GraphFile[]): Problem[] {
  return files.flatMap((file) =>
    (file.unused ?? []).map(({ entry, reason, path = file.path, line }) => ({
      path,
      line,
      message: `“${entry}” is left out: ${reason}.`,
    })),
  );
}
