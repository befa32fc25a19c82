/** Which documents a Contextive glossary, or one of its contexts, applies to. */
import { baseName, folderOf } from '../../../text/paths';

export const OLD_FOLDER = '.contextive';

/** The folder that a glossary applies to: its own, or the parent if its own is `.contextive`. */
export function homeOf(path: string): string {
  const folder = folderOf(path);
  return baseName(folder) === OLD_FOLDER ? folderOf(folder) : folder;
}

/**
 * Turns a context's `paths` into globs. Contextive looks for each anywhere in a document's path, so `billing` also
 * matches `src/billing-api`. We match only below `home`, so that the checkout's name has no effect. A download has no
 * home.
 */
export function globsOfPaths(paths: string[], home: string | undefined): string[] {
  // Glob characters are escaped, since a folder may be called `[id]` or `(shop)`.
  const start = home === undefined ? '' : home.replace(/[*?[\](){}]/g, '\\$&').replace(/\/?$/, '/');
  return paths.flatMap((written) => {
    const glob = written.replaceAll('\\', '/').replace(/^\.\//, '/');
    const inner = glob.replace(/^(?:\*\*)?\/+|\/+(?:\*\*)?$/g, '');
    if (inner === '' || inner === '.') return `${start}**`;
    const [before, after] = [/^[*/]/.test(glob) ? '' : '*', /[*/]$/.test(glob) ? '' : '*'];
    // A path may repeat the end of `home`, as `src/billing` does in `src/shop.glossary.yml`.
    const steps = inner.split('/');
    const below = steps.flatMap((_, at) =>
      at > 0 && home?.endsWith(`/${steps.slice(0, at).join('/')}`) ? start + steps.slice(at).join('/') : [],
    );
    return [`${start}**/${before}${inner}${after}`, ...below];
  });
}
