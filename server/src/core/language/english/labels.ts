import { wordSet } from '../../text/fold';
import type { GlossaryLabels } from '../language';

export const ENGLISH_LABELS: GlossaryLabels = {
  genericHeadings: wordSet(`
  overview introduction about contents table-of-contents see-also related references further-reading links note notes
  example examples usage details definition description synonyms aliases avoid source sources warning tip glossary`),
  indexHeading: /^(?:symbols|numbers)$/i,
  pageTitle: /glossary/i,
  columns: {
    term: /^(?:(?:preferred |glossary )?terms?|words?|name|concepts?|phrase|acronym|abbreviation)$/i,
    description: /defin|meaning|descri|explan|stands for/i,
    aliases: /synonym|alias|also|a\.?k\.?a|abbrev|acronym/i,
    avoid: /avoid|deprecat|don.t|do not|instead of/i,
    related: /related|see also/i,
  },
  emptyCell: /^(?:n\/a|none)$/i,
  advice: /^(?:use|prefer|always|never) | instead\b/i,
};
