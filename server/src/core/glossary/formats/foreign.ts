import { ASCIIDOC_GLOSSARY } from './asciidoc/index';
import { CONTEXTIVE } from './contextive/index';
import type { ForeignInPages, GlossaryFormat } from './format';
import { PULL_REQUEST_TEMPLATE } from './pull-request-template';
import { mystConcepts } from './sphinx/myst';
import { hasRstGlossary, SPHINX_GLOSSARY } from './sphinx/rst';
import { CSV, WORKBOOK } from './table/index';
import { TBX } from './tbx';
import { WORD_LIST } from './word-lists/index';

/** Other tools' formats, which hold no directives. The hook's bundle has `foreign-unread.ts` in place of this file. */
export const FOREIGN_FORMATS: GlossaryFormat[] = [
  PULL_REQUEST_TEMPLATE,
  CSV,
  WORKBOOK,
  TBX,
  CONTEXTIVE,
  WORD_LIST,
  SPHINX_GLOSSARY,
  ASCIIDOC_GLOSSARY,
];

/** Reads Sphinx's `glossary` directive in any page, whatever the file is called. */
export const IN_PAGES: ForeignInPages = {
  formatOf: (text) => (hasRstGlossary(text) ? SPHINX_GLOSSARY : undefined),
  conceptsIn: mystConcepts,
};
