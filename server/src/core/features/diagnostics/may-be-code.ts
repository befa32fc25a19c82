import type { Analysis } from '../../match/analysis';
import type { Mention } from '../../match/mentions';
import { hasCapital } from '../../text/fold';
import { overlapping, type Span } from '../../text/span';

/** How many characters from a comment we look for the declaration that it describes. */
const DECLARATION = 300;

/** Whether a word in prose may be a name that has lost its backticks: `http2` where the team avoids "HTTP2". */
export function mayBeCode(
  analysis: Analysis,
  mention: Span & Pick<Mention, 'block'> & { terms: readonly { text: string }[] },
): boolean {
  const written = analysis.slice(mention);
  if (!/^[\w$]+$/.test(written)) return false;
  const { block, terms } = mention;
  const around = { start: block!.start - DECLARATION, end: block!.end + DECLARATION };
  const beside = overlapping(analysis.structure.code, around).map(({ start, end }) => ({
    start: Math.max(start, around.start),
    end: Math.min(end, around.end),
  }));
  if (namesOf(analysis, beside).has(written)) return true;
  if (hasCapital(written)) return false;
  if (hasCapital(terms[0]!.text.slice(1))) return true;
  return !analysis.language.isDictionaryWord(written) && allNamesIn(analysis).has(written);
}

const allNames = new WeakMap<Analysis, Set<string>>();

function allNamesIn(analysis: Analysis): Set<string> {
  const { code, codeSpans, codeBlocks } = analysis.structure;
  if (!allNames.has(analysis)) allNames.set(analysis, namesOf(analysis, [...code, ...codeSpans, ...codeBlocks]));
  return allNames.get(analysis)!;
}

function namesOf(analysis: Analysis, spans: Span[]): Set<string> {
  return new Set(spans.flatMap((span) => analysis.slice(span).split(/[^\w$]+/)));
}
