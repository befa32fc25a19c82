import { either } from '../../text/either';
import { nameWith, oneOf, startingWith } from '../label-patterns';
import type { PageLabels } from '../page-labels-shape';

export const ENGLISH_PAGE_LABELS: PageLabels = {
  glossaryName: either(
    [/^_?(?:[a-z\d]+[-_ ])?glos?sa(?:r|ry|rio|ire)(?:[-_. ]|$)/, oneOf('terminology, vocabulary, jargon, acronyms')],
    'i',
  ),
  exactName: /^glos?sa(?:r|ry|rio|ire)(?:[-_.][a-z]{2}(?:[-_][a-z]{2,4})?)?$/i,
  aboutName: nameWith(`how[-_ ]?to, guide, guidelines?, contributing, template, tutorial, plugin, readme, using, adding,
    editing, writing`),
  abbreviationsName: /^_?(?:abbreviations?|abbrs?|abbrevs?|acronyms)(?:[-_.][a-z]{2})?$/i,
  instruction: startingWith(
    String.raw`how to, how do, step \w+, (?:\w+ing|add|create|edit|use|write) (?:a|an|the|to|your|new)`,
    /\b/,
  ),
  pointer: startingWith('see also, related, further reading, contents, table of contents', /:?$/),
  termHeader: startingWith(
    'terms?, (?:primary|main|preferred|glossary|business|key|technical) terms?',
    /(?: ?\/ ?\w+| name)?$/,
  ),
  otherNames: startingWith(
    String.raw`other terms?, other names?, synonyms?, alias, aliases, also known as, a\.?k\.?a\.?`,
    /: +/,
  ),
  alternative: /, (?:or )?| or /,
  glossaryTitle: /\bglossary\b|^terminology$|^terms and definitions$/i,
  termsName: oneOf('_?terms'),
  sitePage: oneOf('contribute, contributing, style[-_ ]?guide, code[-_ ]of[-_ ]conduct, readme, 404'),
  template: /^TEMPLATE$|^(?:new|term|definition|glossary)[-_]template$/,
  siteLayout: oneOf('search, home, index, list, section, landing, landing-page, redirect, archive, 404'),
  draft: oneOf('draft'),
  deprecated: oneOf('deprecated, obsolete, retired, archived'),
  qualifier: oneOf('deprecated, obsolete, old, legacy, draft, beta, alpha, experimental'),
  partOfSpeech: startingWith(
    'noun, verb, adjective, adverb, pronoun, preposition, conjunction, n, v, adj, adv',
    /\.?$/,
  ),
  otherName: startingWith(String.raw`or, also known as, also called, also, a\.?k\.?a\.?, formerly`, /:? /),
  refusal: startingWith('no, never', /\b/),
  consent: startingWith('yes', /\b/),
  lastOfList: startingWith('or, and', / /),
  remark: either([/\b(?:as an? |when |unless |except |any other|so on\b|etc\b)/, oneOf('none, n/a')], 'i'),
  fields: {
    description: oneOf('description, definition'),
    usage: oneOf('use it'),
    incorrect: oneOf('incorrect forms?, avoid, do not use'),
    aliases: oneOf('synonyms?, aliases, also known as, abbreviation'),
    related: oneOf('see also, related, related terms'),
  },
};
