import { CONCEPT_FILE } from './formats/concept-file';
import type { GraphFile, Neighbours, SourceKind } from './formats/format';
import { glossaryFormatOf } from './formats/index';

const refuse = (): never => {
  throw new Error('cannot be reached from here');
};

/** For a text that is in no folder, such as a download. */
export const NO_NEIGHBOURS: Neighbours = { text: refuse, bytes: refuse, entries: () => [] };

/** Reads a file in the format that claims it, or else as a concept file. */
export function parseGraphFile(
  path: string,
  text: string,
  kind: SourceKind = 'in-folder',
  neighbours: Neighbours = NO_NEIGHBOURS,
  language?: string,
): GraphFile {
  return (glossaryFormatOf(path, kind) ?? CONCEPT_FILE).read(text, path, kind, neighbours, language);
}
