import type { Analysis } from '../../match/analysis';
import { isWordAt } from '../../text/characters';
import { spanAt, type Span } from '../../text/span';
import { completeDirective } from './directives';
import { completeIdentifier } from './identifiers';
import type { Completion } from './item';
import { completeLink } from './links';
import { completeName } from './names';
import { completePhrase } from './phrases';
import { splitAt, wrapBefore } from './wrapped-phrases';

/** Best first. */
export function completeAt(analysis: Analysis, offset: number): Completion[] {
  if (!analysis.format || analysis.graph.concepts.length === 0) return [];
  const { blocks, code, codeBlocks, codeSpans, frontMatter } = analysis.structure;
  const holds = (spans: Span[]): Span | undefined => {
    const span = spanAt(spans, offset - 1);
    return span && offset <= span.end ? span : undefined;
  };
  const isInWord = isWordAt(analysis.text, offset);
  if (holds(code)) return isInWord ? [] : completeIdentifier(analysis, offset);
  if (holds(codeBlocks) || holds(codeSpans) || offset <= (frontMatter?.end ?? 0)) return [];
  const names = completeName(analysis, offset);
  if (names || isInWord) return names ?? [];
  const special = completeLink(analysis, offset) ?? completeDirective(analysis, offset);
  if (special) return special;

  // A block ends before its trailing space, and the phrase being typed may not.
  const lastLetter = offset - (analysis.text[offset - 1] === ' ' ? 2 : 1);
  const block = spanAt(blocks, lastLetter);
  const run = spanAt(block?.runs ?? [], lastLetter);
  // A read-only run gets completions too. A half-typed comment may not look like a sentence yet, and the writer chooses
  // the edit.
  if (!block || !run || lastLetter >= run.end) return [];
  const { graph, text } = analysis;
  const wrap = wrapBefore(text, block, run, offset);
  const unwrapped = wrap ? text.slice(0, wrap.start).padEnd(wrap.end) + text.slice(wrap.end) : text;
  const escape = block.isComment ? undefined : analysis.format.markup?.escape;
  return completePhrase(graph, unwrapped, (wrap?.above ?? run).start, offset)
    .map((phrase) => (escape ? { ...phrase, text: escape(phrase.text) } : phrase))
    .map((phrase) => (wrap ? splitAt(wrap, phrase, text, graph.language) : phrase));
}
