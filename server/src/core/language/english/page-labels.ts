import type { PageLabels } from '../page-labels-shape';

export const ENGLISH_PAGE_LABELS: PageLabels = {
  glossaryName:
    /^_?(?:[a-z\d]+[-_ ])?glos?sa(?:r|ry|rio|ire)(?:[-_. ]|$)|^(?:terminology|vocabulary|jargon|acronyms)$/i,
  exactName: /^glos?sa(?:r|ry|rio|ire)(?:[-_.][a-z]{2}(?:[-_][a-z]{2,4})?)?$/i,
  aboutName:
    /(?:^|[-_ ])(?:how[-_ ]?to|guide(?:lines?)?|contributing|template|tutorial|plugin|readme|using|adding|editing|writing)(?:[-_. ]|$)/i,
  abbreviationsName: /^_?(?:abbreviations?|abbrs?|abbrevs?|acronyms)(?:[-_.][a-z]{2})?$/i,
  instruction: /^(?:how (?:to|do)|step \w+|(?:\w+ing|add|create|edit|use|write) (?:a|an|the|to|your|new))\b/i,
  pointer: /^(?:see also|related|further reading|(?:table of )?contents):?$/i,
  termHeader: /^(?:(?:primary|main|preferred|glossary|business|key|technical) )?terms?(?: ?\/ ?\w+| name)?$/i,
  otherNames: /^(?:other (?:terms?|names?)|synonyms?|alias(?:es)?|also known as|a\.?k\.?a\.?): +/i,
  alternative: /, (?:or )?| or /,
  glossaryTitle: /\bglossary\b|^terminology$|^terms and definitions$/i,
  termsName: /^_?terms$/i,
  sitePage: /^(?:contribute|contributing|style[-_ ]?guide|code[-_ ]of[-_ ]conduct|readme|404)$/i,
  template: /^TEMPLATE$|^(?:new|term|definition|glossary)[-_]template$/,
  siteLayout: /^(?:search|home|index|list|section|landing(?:-page)?|redirect|archive|404)$/i,
  draft: /^draft$/i,
  deprecated: /^(?:deprecated|obsolete|retired|archived)$/i,
  qualifier: /^(?:deprecated|obsolete|old|legacy|draft|beta|alpha|experimental)$/i,
  partOfSpeech: /^(?:noun|verb|adjective|adverb|pronoun|preposition|conjunction|n|v|adj|adv)\.?$/i,
  otherName: /^(?:or|also (?:known as|called)|also|a\.?k\.?a\.?|formerly):? /i,
  refusal: /^(?:no|never)\b/i,
  consent: /^yes\b/i,
  lastOfList: /^(?:or|and) /i,
  remark: /\b(?:as an? |when |unless |except |any other|so on\b|etc\b)|^(?:none|n\/a)$/i,
  fields: {
    description: /^(?:description|definition)$/i,
    usage: /^use it$/i,
    incorrect: /^(?:incorrect forms?|avoid|do not use)$/i,
    aliases: /^(?:synonyms?|aliases|also known as|abbreviation)$/i,
    related: /^(?:see also|related(?: terms)?)$/i,
  },
};
