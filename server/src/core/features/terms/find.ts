import type { Analysis } from '../../match/analysis';
import type { Mention } from '../../match/mentions';
import { firstIndex, type Span } from '../../text/span';

export interface FoundTerm extends Span {
  /** As the glossary writes it. */
  term: string;
  /** As the text does. */
  text: string;
  /** The names of the concepts that it can mean, the likeliest first. */
  concepts: string[];
  avoided: boolean;
}

export interface Passage extends FoundTerm {
  passage: string;
}

export function clearMentions(analysis: Analysis): Mention[] {
  return analysis.mentions.filter(({ clear }) => clear);
}

/** The clear mentions, as plain data. */
export function findTerms(analysis: Analysis): FoundTerm[] {
  return clearMentions(analysis).map(({ start, end, terms }) => ({
    term: terms[0]!.text,
    text: analysis.slice({ start, end }),
    start,
    end,
    concepts: terms.map(({ concept }) => concept.name),
    avoided: terms[0]!.kind === 'avoided',
  }));
}

/** For each clear mention, the text from there to the next blank line. */
export function extractPassages(analysis: Analysis, includeTerm: boolean): Passage[] {
  const { text } = analysis;
  const breaks = Array.from(text.matchAll(/\n[ \t\r]*\n/g), ({ index }) => index);
  return findTerms(analysis).map((found) => {
    const end = breaks[firstIndex(breaks.length, (index) => breaks[index]! >= found.end)];
    return { ...found, passage: text.slice(includeTerm ? found.start : found.end, end).trim() };
  });
}
