import { AVOIDED_COMMAND } from './avoided-command';
import { AVOIDED_TERM } from './avoided-term';
import { BROKEN_LINK } from './broken-link';
import { CHECKLIST_MISSING } from './checklist-missing';
import type { FindingCode } from './codes';
import type { DiagnosticRule } from './finding';
import { KG_CONFLICTING_TERM } from './kg-conflicting-term';
import { KG_DUPLICATE_NAME } from './kg-duplicate-name';
import { KG_LOAD } from './kg-load';
import { KG_MISSPELT_DIRECTIVE } from './kg-misspelt-directive';
import { KG_UNKNOWN_RELATED } from './kg-unknown-related';
import { KG_UNUSED_RULE } from './kg-unused-rule';
import { TERM_CASE } from './term-case';
import { UNLINKED_TERM } from './unlinked-term';

/** Findings that start at the same place come in this order, and so do the fixes at a cursor. */
export const DIAGNOSTICS: { [Code in FindingCode]: DiagnosticRule<Code> } = {
  'kg-load': KG_LOAD,
  'avoided-term': AVOIDED_TERM,
  'term-case': TERM_CASE,
  'unlinked-term': UNLINKED_TERM,
  'broken-link': BROKEN_LINK,
  'checklist-missing': CHECKLIST_MISSING,
  'avoided-command': AVOIDED_COMMAND,
  'kg-misspelt-directive': KG_MISSPELT_DIRECTIVE,
  'kg-duplicate-name': KG_DUPLICATE_NAME,
  'kg-conflicting-term': KG_CONFLICTING_TERM,
  'kg-unknown-related': KG_UNKNOWN_RELATED,
  'kg-unused-rule': KG_UNUSED_RULE,
};
