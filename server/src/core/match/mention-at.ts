import { termKey } from '../text/fold';
import { spanAt, type Span } from '../text/span';
import type { Analysis } from './analysis';
import { matcherOf } from './graph-matcher';
import { looseMentionAt } from './loose-mention';
import type { Mention } from './mentions';

/** The mention at an offset. Failing that, a code span that is exactly a term, or words that are close to a term. */
export function mentionAt(analysis: Analysis, offset: number): Mention | undefined {
  const code = spanAt(analysis.structure.codeSpans, offset);
  return (
    spanAt(analysis.mentions, offset) ?? (code ? codeSpanMention(analysis, code) : looseMentionAt(analysis, offset))
  );
}

function codeSpanMention(analysis: Analysis, span: Span): Mention | undefined {
  const { graph } = analysis;
  const content = analysis
    .slice(span)
    .replace(/^`+|`+$/g, '')
    .trim();
  // In backticks even `it` and `--` are meant as terms.
  const isTooCommon = graph.language.isFunctionWord(content) || !/[\p{L}\d]/u.test(content);
  const terms =
    isTooCommon && !graph.ignoredTerms.includes(content)
      ? graph.termsByKey.get(termKey(content))
      : matcherOf(graph).whole(content)?.terms;
  const block = spanAt(analysis.structure.blocks, span.start);
  return terms?.length ? { ...span, terms, inflected: false, clear: false, block } : undefined;
}
