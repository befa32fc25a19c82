import { resolvePath } from './paths';

/** A file that ships with the product, by its path in the package. All server code is bundled flat into `dist/`. */
export function installedPath(name: string): string {
  return resolvePath(import.meta.dirname, '..', name);
}
