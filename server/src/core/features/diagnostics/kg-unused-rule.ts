import type { Analysis } from '../../match/analysis';
import { termKey } from '../../text/fold';
import type { DiagnosticRule, Flaw } from './finding';
import { checkingEntries, listedItems, type CheckedEntry } from './glossary-entries';

export const KG_UNUSED_RULE: DiagnosticRule<'kg-unused-rule'> = {
  code: 'kg-unused-rule',
  summary: 'An avoided term can never be reported.',
  help: 'Do what the message says, or remove the term.',
  check: checkingEntries(unusedRules),
  needsGraph: true,
  silencedBy: 'file',
};

/** A regular expression, as users of other linters type it: `colou?r`, `white.*list`, `\bmaster\b`, `slave(s|d)`. */
const PATTERN = /\p{L}\?\p{L}|\.[*+]|\\[bsw]|\(.*\|.*\)|\[\p{L}+\]/u;

function unusedRules({ entry, authoring }: CheckedEntry, analysis: Analysis): Flaw[] {
  return listedItems(entry, 'avoid').flatMap(([directive, item]): Flaw[] => {
    const cause = whyNeverReported(item.text, analysis);
    if (!cause) return [];
    const { start, end, text } = item;
    const removal = (): ReturnType<Flaw['fixes']> => [
      { title: `Stop avoiding “${text}”`, edits: [authoring.removeListItem(analysis.text, directive, item)] },
    ];
    return [{ start, end, subject: text, message: `“${text}” is never reported: ${cause}.`, fixes: removal }];
  });
}

function whyNeverReported(term: string, { graph }: Analysis): string | undefined {
  if (!/[\p{L}\p{Nd}]/u.test(term)) return 'a term needs a letter or a digit';
  if (PATTERN.test(term)) return 'a term is not a pattern, so list its spellings; their inflections are found for you';
  const key = termKey(term);
  return graph.ignoredTerms.some((ignored) => termKey(ignored) === key)
    ? 'the config has it in ignoreTerms'
    : undefined;
}
