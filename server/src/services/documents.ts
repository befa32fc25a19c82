/** Reads a project's documents by their paths, whether or not an editor has them open. */
import { documentFormatOf } from '../core/documents/formats/index';
import type { Analysis } from '../core/match/analysis';
import type { Sought } from '../core/match/term-places';
import type { FileInfo, Files } from '../host/files';
import { inSlices } from '../host/pace';
import type { View } from '../project/view';

export interface ProjectDocument {
  path: string;
  /** Changes whenever the text does. */
  stamp: string;
  /** Its prose, as the editor has it if it is open. Undefined if it cannot be read. */
  analyse: () => Analysis | undefined;
}

/** To an editor, a file with no extension is plain text. */
const UNKNOWN_LANGUAGE = 'plaintext';

/**
 * Analyses a file as the editor would, or gives undefined if the editor would not. `text` replaces the file's own. In
 * code only an avoided term gives a finding, so by default only enough is parsed to find those.
 */
export function analyseFile(view: View, path: string, text?: string, sought: Sought = 'avoided'): Analysis | undefined {
  if (view.isExcluded(path) || !documentFormatOf(path, UNKNOWN_LANGUAGE)) return undefined;
  const analysis = view.analyse({ path, text: text ?? view.read(path), languageId: UNKNOWN_LANGUAGE, sought });
  return analysis.format && analysis;
}

/** The notice for a file that the user asked for, but that `analyseFile` did not read. */
export function uncheckedNotice(view: View, path: string): string {
  const excluded = view.isForeign(path) ? 'it is an external glossary' : 'the config excludes it';
  const why = view.isExcluded(path) ? excluded : 'Lens reads no prose in this type of file';
  return `${view.nameOf(path)} is not checked: ${why}.`;
}

/** Visits each file of a project that can hold prose, without holding up the editor. Throws once `signal` aborts. */
export async function forEachDocument(
  view: View,
  signal: AbortSignal | undefined,
  visit: (document: ProjectDocument) => void,
): Promise<void> {
  const { root, files, graph } = view.whole;
  await inSlices(new Set([...(await files.list(root, signal)), ...graph.paths]), signal, (path) => {
    const document = documentAt(view, path);
    if (document) visit(document);
  });
}

/** Undefined for a file that holds no prose, is excluded or is gone. The glossary's own pages are never excluded. */
export function documentAt(view: View, path: string): ProjectDocument | undefined {
  const { files, graph } = view.whole;
  const belongs = documentFormatOf(path) && (graph.file(path) ? !view.isForeign(path) : !view.isExcluded(path));
  const info = belongs ? files.info(path) : undefined;
  if (!info) return undefined;
  const analyse = (): Analysis | undefined => {
    const text = textOf(files, path, info);
    return text === undefined ? undefined : view.analyse({ text, path, commentsOnly: true, sought: 'any' });
  };
  return { path, stamp: info.stamp, analyse };
}

/** Undefined for a file that is binary, huge or gone. */
export function textOf(files: Files, path: string, info: FileInfo): string | undefined {
  try {
    return files.read(path, info);
  } catch {
    return undefined;
  }
}
