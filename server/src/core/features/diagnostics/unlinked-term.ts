import type { Analysis } from '../../match/analysis';
import { mentionAt } from '../../match/mention-at';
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
      fixes: () => linksAt(analysis, mention).map(linkFix),
    }));
}

function linkFix(link: LinkEdit): Fix {
  return {
    title: `Link to ${link.concept.name}${link.editorOnly ? ' (works only in the editor)' : ''}`,
    edits: [link],
  };
}
