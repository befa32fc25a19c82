import type { GraphFile } from '../graph-file';

/** How a file came to the loader: found in a folder of concepts, or named as a glossary or as a thesaurus. */
export type SourceKind = 'in-folder' | 'concept-file' | 'glossary' | 'thesaurus';

/** One way to keep a glossary in a file. */
export interface GlossaryFormat {
  /** Whether such a file is this format's to read. */
  claims: (path: string, kind: SourceKind) => boolean;
  /** `path` is undefined for a download. Throws an error whose message completes "The file …". */
  read: (text: string, path: string | undefined, kind: SourceKind) => GraphFile;
}
