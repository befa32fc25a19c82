import { newPath, type Relocation } from '../../core/features/authoring/relocation';
import { baseName, folderOf, isUnderFolder } from '../../core/text/paths';
import { applyEdits } from '../../core/text/span';
import type { FileInfo, Files, FolderEntry } from '../../host/files';
import type { FileEdit } from './plan';

const FOLDER: FileInfo = { type: 'folder', size: 0, stamp: '' };

/** The files as they will be after the edits and the moves, so that the glossary can be loaded on trial. */
export function filesAfter(files: Files, edits: FileEdit[], moves: Relocation['moves']): Files {
  const texts = new Map(edits.map((file) => [newPath(file.path, { moves }), applyEdits(file.lines.text, file.edits)]));
  const back = moves.map(([from, to]): [string, string] => [to, from]);
  const oldPath = (path: string): string => newPath(path, { moves: back });
  const arrivals = [...moves.map(([, to]) => to), ...edits.flatMap(({ path, isNew }) => (isNew ? path : []))];
  const arrivalsIn = (folder: string): string[] => arrivals.filter((path) => isUnderFolder(folder, path));

  const info = (path: string): FileInfo | undefined => {
    if (texts.has(path)) return { type: 'file', size: 0, stamp: '' };
    const isGone = oldPath(path) === path && newPath(path, { moves }) !== path;
    return (isGone ? undefined : files.info(oldPath(path))) ?? (arrivalsIn(path).length > 0 ? FOLDER : undefined);
  };
  const entries = (folder: string): FolderEntry[] => {
    const left = moves.flatMap(([from]) => (folderOf(from) === folder ? baseName(from) : []));
    const before = files.info(oldPath(folder)) ? files.entries(oldPath(folder)) : [];
    const stayed = before.filter(({ name }) => !left.includes(name));
    const names = new Set(arrivalsIn(folder).map((path) => path.slice(folder.length + 1).split('/')[0]!));
    for (const { name } of stayed) names.delete(name);
    const typeOf = (name: string): FolderEntry['type'] =>
      info(`${folder}/${name}`)?.type === 'folder' ? 'folder' : 'file';
    return [...stayed, ...Array.from(names, (name) => ({ name, type: typeOf(name) }))];
  };
  return {
    ...files,
    info,
    entries,
    read(path) {
      if (!info(path)) throw Object.assign(new Error(path), { code: 'ENOENT' });
      return texts.get(path) ?? files.read(oldPath(path));
    },
    readBytes: (path) => files.readBytes(oldPath(path)),
  };
}
