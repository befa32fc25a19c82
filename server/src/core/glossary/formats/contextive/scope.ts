/** Which documents a Contextive glossary, or one of its contexts, holds for. */
import { baseName, folderOf } from '../../../text/paths';

export const OLD_FOLDER = '.contextive';

/** The folder that a glossary holds for. One in `.contextive` is about the folder around that. */
export function homeOf(path: string): string {
  const folder = folderOf(path);
  return baseName(folder) === OLD_FOLDER ? folderOf(folder) : folder;
}

/**
 * Contextive looks for each of a context's `paths` anywhere in a document's path, so `billing` also takes in
 * `src/billing-api`. Here only the part below `home` counts, lest the name of a checkout decide. A download has no home.
 */
export function globsOfPaths(paths: string[], home: string | undefined): string[] {
  // A folder may be called `[id]` or `(shop)`.
  const start = home === undefined ? '' : home.replace(/[*?[\](){}]/g, '\\$&').replace(/\/?$/, '/');
  return paths.flatMap((written) => {
    const glob = written.replaceAll('\\', '/').replace(/^\.\//, '/');
    const inner = glob.replace(/^(?:\*\*)?\/+|\/+(?:\*\*)?$/g, '');
    if (inner === '' || inner === '.') return `${start}**`;
    const [before, after] = [/^[*/]/.test(glob) ? '' : '*', /[*/]$/.test(glob) ? '' : '*'];
    // `src/billing` in `src/shop.glossary.yml` starts above the glossary.
    const steps = inner.split('/');
    const below = steps.flatMap((_, at) =>
      at > 0 && home?.endsWith(`/${steps.slice(0, at).join('/')}`) ? start + steps.slice(at).join('/') : [],
    );
    return [`${start}**/${before}${inner}${after}`, ...below];
  });
}
