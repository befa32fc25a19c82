import { CONCEPT_FILE } from './formats/concept-file';
import type { GraphFile, SourceKind } from './formats/format';
import { glossaryFormatOf } from './formats/index';

/** Reads a file in the format that claims it. One that none claims is taken for a concept file. */
export function parseGraphFile(path: string, text: string, kind: SourceKind = 'in-folder'): GraphFile {
  return (glossaryFormatOf(path, kind) ?? CONCEPT_FILE).read(text, path, kind);
}
