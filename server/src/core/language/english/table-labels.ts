import { holding, oneOf } from '../label-patterns';
import type { TableLabels } from '../labels-shape';

export const ENGLISH_TABLE_LABELS: TableLabels = {
  columns: {
    term: oneOf(`
      terms?, words?, name, concepts?, phrase, acronym, abbreviation, terminology, headword, keyword, pref ?label,
      preferred terms?, glossary terms?, business terms?, key terms?, source terms?, approved terms?,
      term name, concept name, preferred name, preferred label, term ?/ ?\\w+, \\w+ ?/ ?term, word or phrase`),
    description: holding('defin, meaning, descr, explan, stands for, expansion'),
    aliases: holding(`
      synonym, alias, also, a\\.?k\\.?a, abbrev, acronym, ^abbr\\.?$, ^short form, ^full form, ^variants?$,
      ^alt ?labels?$, ^alternat\\w+ (?:term|name|label), ^other (?:term|name), ^admitted`),
    fullName: holding(`
      ^(?:full|long|expanded|complete) ?(?:name|form|term|title)s?\\b, ^expansions?\\b, ^expanded$, stands for,
      ^short for, ^spel(?:led|t) out, ^written out, ^in full$`),
    avoid: holding(`
      avoid, deprecat, don.t, do not, instead of, ^forbidden, ^banned, ^prohibited, ^discouraged, ^obsolete,
      ^not recommended, ^non.?preferred, ^rejected terms?$, ^incorrect terms?$`),
    related: holding('related, see also, ^cross.?ref'),
    replacement: oneOf(`
      use, use instead, use this, say instead, write instead, instead, prefer, preferred, preferred terms?,
      replacement, replace with, replaced by, superseded by, correct terms?, recommended terms?`),
    status: oneOf('status, state, term status, usage status, administrative status, approval status'),
    language: oneOf('language, lang, locale, language code'),
    reason: holding('^reason, ^why, ^rationale'),
    url: oneOf('url, uri, link, href, web ?link, more info(?:rmation)?, read more, learn more'),
    note: oneOf('notes?, comments?, remarks?, usage, usage notes?, guidance, summary, details'),
    conceptId: oneOf('concept ?id, entry ?id'),
    aside: holding('\\s(?:ids?|sources?|references?|dates?|authors?|types?|count|by|at|on|since)$, translate'),
  },
  usualHeaders: [
    'Term',
    'Definition',
    'Synonyms',
    'Abbreviation',
    'Avoid',
    'Use instead',
    'Status',
    'Reason',
    'Related',
    'URL',
  ],
  glossaryColumn: holding('term, headword, acronym, abbreviation'),
  statuses: {
    deprecated: holding(`
      deprecat, supersed, obsolete, forbidden, banned, prohibited, rejected, retired, discouraged, avoid,
      do not use, don.t use, not.?recommended, not.?allowed, disallowed, not.?permitted, no[nt].?preferred`),
    draft: holding(`
      draft, proposed, pending, candidate, in review, under review, needs review, not approved, unapproved,
      not accepted`),
    admitted: holding('admitted, allowed, accepted, permitted, synonym'),
    preferred: holding('preferred, recommended, standardi[sz]ed'),
  },
  yes: oneOf('yes, y, true, x, 1, ✓, ✔'),
  no: oneOf('no, n, false, 0'),
  glossaryFile: holding('glossar, terminolog, term.?base'),
  possibleGlossaryFile: holding('terms, vocab, definitions, acronyms, abbreviations, dictionary, lexicon, word.?list'),
};
