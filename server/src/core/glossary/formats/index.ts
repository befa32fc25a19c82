import { CONCEPT_FILE } from './concept-file';
import { FOREIGN_FORMATS } from './foreign';
import type { GlossaryFormat, SourceKind } from './format';
import { ONE_PAGE_GLOSSARY } from './one-page';
import { TERM_PAGE } from './term-page/index';
import { THESAURUS } from './thesaurus';

/** A file is read by the first format that claims it. */
export const FORMATS: GlossaryFormat[] = [THESAURUS, ...FOREIGN_FORMATS, TERM_PAGE, ONE_PAGE_GLOSSARY, CONCEPT_FILE];

/** The endings of the pages in a folder of concepts, in lower case and with their dot. */
export const PAGE_ENDINGS: readonly string[] = FORMATS.flatMap((format) => format.pageEndings ?? []);

/** The format that reads this file. Undefined if none does, as for a README or a picture in a folder of concepts. */
export function glossaryFormatOf(path: string, kind: SourceKind): GlossaryFormat | undefined {
  return FORMATS.find((format) => format.claims(path, kind));
}

/** Whether a file of this name is a glossary with no config to say so. */
export function isGlossaryName(path: string): boolean {
  return FORMATS.some((format) => format.isFoundByName?.(path));
}

/** The path's ending as it is written, if it is one of `PAGE_ENDINGS`, and otherwise empty. */
export function pageEndingOf(path: string): string {
  const ending = PAGE_ENDINGS.find((known) => path.slice(-known.length).toLowerCase() === known);
  return ending ? path.slice(-ending.length) : '';
}
