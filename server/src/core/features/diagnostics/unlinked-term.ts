import type { Concept } from '../../glossary/concept';
import type { Analysis } from '../../match/analysis';
import { mentionAt } from '../../match/mention-at';
import { isSingularOfName } from '../../match/term-matcher';
import { linkAll, linksAt, type LinkEdit } from '../links/link-terms';
import type { DiagnosticRule, Fix, Flaw } from './finding';

export const UNLINKED_TERM: DiagnosticRule<'unlinked-term'> = {
  code: 'unlinked-term',
  summary: 'A glossary term is not linked.',
  help: 'Run `terraphim-agent check --link`.',
  check,
  needsGraph: true,
  silencedBy: 'block',
  isAboutTerm: true,
  fixesAt(analysis, offset) {
    const mention = mentionAt(analysis, offset);
    return mention ? linksAt(analysis, mention).map(linkFix) : [];
  },
};

function check(analysis: Analysis): Flaw[] {
  return linkAll(analysis)
    .filter((link) => !link.editorOnly)
    .map(({ start, end, concept, mention }) => ({
      start,
      end,
      message: `${concept.name} is in the glossary, and is not linked yet.`,
      subject: mention.terms[0]!.text,
      ...(isNewMention(concept, analysis) && { severity: 'hint' as const }),
      fixes: () => linksAt(analysis, mention).map(linkFix),
    }));
}

/**
 * Whether release 1.0 would have missed every mention of the concept, so that a page that passed then does not fail
 * now. It missed some terms, the singular of a plural name, and inflections outside English.
 */
function isNewMention(concept: Concept, { mentions, language }: Analysis): boolean {
  const isPlural = language.singularOfName(concept.name) !== undefined;
  if (!isPlural && !concept.hintedTerms && !language.inflection) return false;
  return mentions.every((mention) => {
    const term = mention.terms[0]!;
    if (term.concept !== concept || !mention.clear || concept.hintedTerms?.includes(term.text)) return true;
    return language.inflection ? mention.inflected : isPlural && isSingularOfName(term, mention, language);
  });
}

function linkFix(link: LinkEdit): Fix {
  return {
    title: `Link to ${link.concept.name}${link.editorOnly ? ' (works only in the editor)' : ''}`,
    edits: [link],
  };
}
