import { statOf } from '../../host/disk';
import { displayPath, isInside, resolvePath } from '../../host/paths';
import { findProjectRoot } from '../../project/project-root';
import { CommandFailure, EXIT } from './failure';

/** The paths made absolute, without duplicates. Throws if one does not exist. */
export function existingPaths(given: string[]): string[] {
  const missing = given.find((path) => !statOf(path));
  if (missing !== undefined) throw new CommandFailure(`There is no file or folder at ${missing}.`, EXIT.usage);
  return [...new Set(given.map((path) => resolvePath(path)))];
}

/** The folder of the project for a path: the project around the current folder, unless the path is in another one. */
export function projectFolderFor(path: string): string {
  const here = findProjectRoot(resolvePath('.'));
  if (here && isInside(here, path)) return here;
  return findProjectRoot(statOf(path)?.isDirectory() ? path : resolvePath(path, '..')) ?? here ?? resolvePath('.');
}

/** The path as the user would type it in the current folder. */
export function shownPath(path: string): string {
  const here = resolvePath('.');
  return path === here ? '.' : displayPath(here, path);
}
