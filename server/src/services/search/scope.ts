import path from 'node:path';
import type { LanguageSettings } from '../../core/search/file-languages';
import { hasExtension } from '../../core/search/query';
import { globMatcher } from '../../core/text/globs';
import { realPath, statOf } from '../../host/disk';
import { isInside } from '../../host/paths';
import { listFiles, SKIPPED_FOLDERS } from '../../host/ripgrep';
import { UserError } from '../../host/user-error';

/**
 * What one local search covers. It is plain data, since it is sent to the worker. Searches of one scope share an index.
 */
export interface Scope {
  /** The workspace folder. */
  folder: string;
  /** An empty list of extensions allows every file. */
  roots: { location: string; extensions: string[] }[];
  /** The project's root, which may be above `folder`. By default it is `folder`. */
  root?: string;
  /** Globs, from the project's root. */
  exclude: string[];
  languages?: LanguageSettings;
  ripgrepPath?: string;
  /** Whether the client reports every change under `folder`. */
  reported: boolean;
}

export interface Listing {
  paths: string[];
  /** The roots that could not be listed, and why. */
  problems: Map<string, string>;
}

/** Every file of the scope, once, however its roots overlap or link to each other. */
export async function listScope(scope: Scope, signal?: AbortSignal): Promise<Listing> {
  const byRealPath = new Map<string, string>();
  const problems = new Map<string, string>();
  const excluded = exclusionOf(scope);
  for (const { location, extensions } of scope.roots) {
    try {
      const paths = statOf(location)?.isFile()
        ? [location]
        : await listFiles(location, { ripgrepPath: scope.ripgrepPath, signal });
      const real = realPath(location);
      for (const file of paths) {
        const key = scope.roots.length === 1 ? file : real + file.slice(location.length);
        if (!byRealPath.has(key) && hasExtension(file, extensions) && !excluded(file)) byRealPath.set(key, file);
      }
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      problems.set(location, error.message);
    }
  }
  return { paths: [...byRealPath.values()], problems };
}

/** Whether the scope would list such a file, ignore files aside. */
export function coverageOf(scope: Scope): (file: string) => boolean {
  const excluded = exclusionOf(scope);
  return (file) =>
    scope.roots.some((root) => isBelow(root.location, file) && hasExtension(file, root.extensions)) && !excluded(file);
}

/** Whether a path is in a root, and not in a folder that is never listed. */
export function isBelow(root: string, file: string): boolean {
  return (
    isInside(root, file) &&
    !file
      .slice(root.length)
      .split('/')
      .some((name) => SKIPPED_FOLDERS.includes(name))
  );
}

/** A file's path below the workspace folder, or from the name of the outside folder that holds it. */
export function nameIn({ folder, roots }: Scope, file: string): string {
  const outside = isInside(folder, file) ? undefined : roots.find(({ location }) => isInside(location, file));
  return file.slice((outside ? path.posix.dirname(outside.location) : folder).length).replace(/^\//, '');
}

function exclusionOf({ folder, root = folder, exclude }: Scope): (file: string) => boolean {
  if (exclude.length === 0) return () => false;
  const matches = globMatcher(exclude);
  return (file) => isInside(root, file) && matches(file.slice(root.length + 1));
}
