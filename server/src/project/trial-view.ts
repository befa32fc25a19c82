/** Loads a glossary with text that is not written yet, to see what an edit would give. */
import type { FileInfo, Files } from '../host/files';
import { isInside } from '../host/paths';
import { GlossaryLoader } from './glossary/loader';
import { View } from './view';

/** The role's view if this were its only file, so that a trial costs the same however many the glossary has. */
export function trialView({ config, role, root, files: real }: View, path: string, text: string): View {
  const files = onlyThis(path, text, real);
  const loaded = new GlossaryLoader({ files }).load(config, role);
  return View.of({ config, role, loaded, files, workingFolder: root });
}

/** The whole project's view over other files, in which only these of the glossary's are new or differ. */
export function wholeTrialView({ whole }: View, files: Files, changed: string[]): View {
  const { config, role, root, loaded } = whole;
  const kept = loaded.files.filter(({ path }) => !changed.includes(path));
  const reread = changed.flatMap((path) => trialView(whole, path, files.read(path)).loaded.files);
  return View.of({ config, role, loaded: { ...loaded, files: [...kept, ...reread] }, files, workingFolder: root });
}

function onlyThis(file: string, text: string, real: Files): Files {
  const absent = (): never => {
    throw new Error('is no part of the trial');
  };
  return {
    ...real,
    info(path): FileInfo | undefined {
      if (path === file) return { type: 'file', size: text.length, stamp: text };
      return isInside(path, file) ? { type: 'folder', size: 0, stamp: '' } : undefined;
    },
    read: (path) => (path === file ? text : absent()),
    readBytes: absent,
    entries(folder) {
      if (!isInside(folder, file)) return [];
      const [name = '', ...below] = file.slice(folder.length).split('/').filter(Boolean);
      return [{ name, type: below.length > 0 ? 'folder' : 'file' }];
    },
  };
}
