/** The files that may link to the glossary. They include files that `check` skips. */
import { documentFormatOf } from '../../core/documents/formats/index';
import { inSlices } from '../../host/pace';
import { SKIPPED_FOLDERS } from '../../host/ripgrep';
import { entriesIn, type Files } from '../../host/files';
import type { View } from '../../project/view';

/** Other tools name the glossary in these, and Lens reads no prose there. */
const SETTINGS_FILE = /\.(?:jsonc?|ini|cfg)$/i;
/** A folder that holds one of these is a cache, a virtual environment or another repository. */
const NOT_THE_PROJECTS = ['CACHEDIR.TAG', 'pyvenv.cfg', '.git'];

export interface LinkingFile {
  path: string;
  /** Whether git ignores it, or the config excludes it. */
  isUnchecked: boolean;
}

export async function linkingFiles(view: View, signal: AbortSignal | undefined): Promise<LinkingFile[]> {
  const { root, files, graph } = view.whole;
  const listed = new Set([...(await files.list(root, signal)), ...graph.paths]);
  const own = [...listed].filter(
    (path) => !view.isForeign(path) && (documentFormatOf(path) ?? graph.file(path) ?? SETTINGS_FILE.test(path)),
  );
  const ignored = (await pagesBelow(root, files, signal)).filter((path) => !listed.has(path));
  return [
    ...own.map((path) => ({ path, isUnchecked: !graph.file(path) && view.isExcluded(path) })),
    ...ignored.map((path) => ({ path, isUnchecked: true })),
  ];
}

/** All pages below a folder, including those that git ignores. No symbolic link is followed. */
async function pagesBelow(root: string, files: Files, signal: AbortSignal | undefined): Promise<string[]> {
  const [folders, pages] = [[root], [] as string[]];
  await inSlices(folders, signal, (folder) => {
    const entries = entriesIn(folder, files);
    if (folder !== root && entries.some(({ name }) => NOT_THE_PROJECTS.includes(name))) return;
    for (const { name, type } of entries) {
      const path = `${folder.replace(/\/$/, '')}/${name}`;
      if (type === 'folder' && !SKIPPED_FOLDERS.includes(name)) folders.push(path);
      else if (type === 'file' && documentFormatOf(path)?.markup) pages.push(path);
    }
  });
  return pages.sort();
}
