/**
 * Which AsciiDoc files of a project include which. A file does not say what book it is part of, so all the others must
 * be read.
 */
import { includedPath } from '../../glossary/formats/asciidoc/antora';
import { isAsciidoc } from '../../glossary/formats/asciidoc/index';
import { isUnderFolder } from '../../text/paths';
import type { SiteFiles } from '../target-kind';
import { includesIn } from './skeleton';

const MOST_FOLDERS = 2000;
const MOST_FILES = 5000;
/** Away from the glossary, the search turns back after this many folders in a row with no AsciiDoc. */
const MOST_EMPTY_LEVELS = 3;

export interface ProjectFiles {
  root: string;
  files: SiteFiles;
  /** Gives one path for a file that has several through symbolic links. */
  truePathOf: (path: string) => string;
}

/** The files that include each file, by its true path. Undefined if the project is too large to search. */
export function includersIn(project: ProjectFiles, glossaries: string[]): Map<string, string[]> | undefined {
  const paths = asciidocFiles(project, glossaries);
  if (!paths) return undefined;
  const includers = new Map<string, string[]>();
  const add = (path: string, includer: string): void => {
    if (!includers.get(path)?.push(includer)) includers.set(path, [includer]);
  };
  const byEnd = new Map<string, string[]>();
  for (const path of paths) {
    for (const written of project.files.parsed(path, includesIn) ?? []) {
      const included = includedPath(written, path);
      if (included && isAsciidoc(included) && isUnderFolder(project.root, included)) {
        add(project.truePathOf(included), path);
        if (paths.size < MOST_FILES) paths.add(project.truePathOf(included));
      }
      // If the path starts with an attribute or another Antora component, any file whose path ends the same way may be
      // meant.
      const end = included ? '' : `/${/[^}$:]*$/.exec(written.slice(-300))![0].replace(/^\/+/, '')}`;
      if (isAsciidoc(end) && !byEnd.get(end)?.push(path)) byEnd.set(end, [path]);
    }
  }
  for (const path of byEnd.size > 0 ? paths : [])
    for (const { index } of path.matchAll(/\//g))
      for (const includer of byEnd.get(path.slice(index)) ?? []) add(path, includer);
  return includers;
}

function asciidocFiles({ root, files, truePathOf }: ProjectFiles, glossaries: string[]): Set<string> | undefined {
  const paths = new Set<string>();
  const folders = [{ folder: root, emptyLevels: 0 }];
  for (const { folder, emptyLevels } of folders) {
    const entries = files.entries(folder).filter(({ name }) => !name.startsWith('.') && name !== 'node_modules');
    const own = entries.filter(({ name, isFolder }) => !isFolder && isAsciidoc(name));
    for (const { name } of own) paths.add(`${folder}/${name}`);
    const empty = own.length > 0 || glossaries.some((path) => isUnderFolder(folder, path)) ? 0 : emptyLevels + 1;
    for (const { name, isFolder } of empty < MOST_EMPTY_LEVELS ? entries : []) {
      const path = `${folder}/${name}`;
      if (isFolder && truePathOf(path) === path) folders.push({ folder: path, emptyLevels: empty });
    }
    if (folders.length > MOST_FOLDERS || paths.size > MOST_FILES) return undefined;
  }
  return paths;
}
