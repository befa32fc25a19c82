import { statOf } from '../../host/disk';
import { displayPath, isInside, resolvePath } from '../../host/paths';
import { findProjectRoot } from '../../project/project-root';
import { CommandFailure, EXIT } from './failure';

/** Absolute, and each once. */
export function existingPaths(given: string[]): string[] {
  const missing = given.find((path) => !statOf(path));
  if (missing !== undefined) throw new CommandFailure(`There is no file or folder at ${missing}.`, EXIT.usage);
  return [...new Set(given.map((path) => resolvePath(path)))];
}

/** The project that the user stands in, unless the path lies in another. */
export function projectFolderFor(path: string): string {
  const here = findProjectRoot(resolvePath('.'));
  if (here && isInside(here, path)) return here;
  return findProjectRoot(statOf(path)?.isDirectory() ? path : resolvePath(path, '..')) ?? here ?? resolvePath('.');
}

/** As the user would type it from here. */
export function shownPath(path: string): string {
  const here = resolvePath('.');
  return path === here ? '.' : displayPath(here, path);
}
