import { extensionOf } from '../../text/paths';
import type { ForeignInPages, GlossaryFormat } from './format';
import { isMarkdownPage } from './markdown/entries';

/**
 * Replaces `foreign.ts` in the hook's bundle. The hook needs only rewrite rules, which other tools' formats cannot
 * have, so it skips their files.
 */
export const FOREIGN_FORMATS: GlossaryFormat[] = [
  {
    name: 'another tool’s file',
    claims: (path, kind) =>
      (kind === 'glossary' || kind === 'in-glossary') &&
      !isMarkdownPage(path) &&
      (kind === 'in-glossary' || !['', '.txt'].includes(extensionOf(path))),
    isBinary: true,
    read: (_, path = '') => ({ path, concepts: [] }),
  },
];

export const IN_PAGES: ForeignInPages = { formatOf: () => undefined, conceptsIn: () => [] };
