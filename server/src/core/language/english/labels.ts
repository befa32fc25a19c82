import { wordSet } from '../../text/fold';
import type { GlossaryLabels } from '../labels-shape';
import { ENGLISH_TABLE_LABELS } from './table-labels';

export const ENGLISH_LABELS: GlossaryLabels = {
  genericHeadings: wordSet(`
  overview introduction about contents table-of-contents see-also related references further-reading links note notes
  example examples usage details definition description synonyms aliases avoid source sources warning tip glossary`),
  indexHeading: /^(?:symbols|numbers)$/i,
  pageTitle: /glossary/i,
  ...ENGLISH_TABLE_LABELS,
  emptyCell: /^(?:n\/a|none)$/i,
  advice: /^(?:use|prefer|always|never) | instead\b/i,
};
