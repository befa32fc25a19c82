import { TOO_DEEP } from '../../text/nesting';
import type { DiagnosticRule, Flaw } from './finding';

export const NOT_READ: Flaw = { start: 0, end: 0, subject: '', message: `This file ${TOO_DEEP}.`, fixes: () => [] };

/** Whoever loads a project reports its loading problems under this code too. */
export const KG_LOAD: DiagnosticRule<'kg-load'> = {
  code: 'kg-load',
  summary: 'A glossary or config file did not load, or a part of a document was not read.',
  help: 'Do what the message says.',
  check: ({ structure }) => structure.unread.map((part) => ({ ...part, subject: '', fixes: () => [] })),
  needsGraph: true,
  silencedBy: 'file',
  isAboutFile: true,
};
