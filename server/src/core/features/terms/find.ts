import type { Term } from '../../glossary/concept';
import type { Analysis } from '../../match/analysis';
import type { Mention } from '../../match/mentions';
import { wantedFor } from '../../match/swaps';
import { firstIndex, type Span } from '../../text/span';

export interface FoundTerm extends Span {
  /** As the glossary writes it. */
  term: string;
  /** As the document writes it. */
  text: string;
  /** The names of the concepts that it can mean, the likeliest first. */
  concepts: string[];
  avoided: boolean;
  /** What to write for an avoided term, if that is not the name of its likeliest concept. */
  instead?: string;
}

export interface Passage extends FoundTerm {
  passage: string;
  /** Set if it ends at the next term, and not with its paragraph. */
  truncated?: true;
}

/** Each passage repeats the rest of its paragraph, so without a limit the output would grow with the square. */
const MOST_WHOLE_PASSAGES = 50;

export const TRUNCATION_NOTICE = `In a paragraph with more than ${MOST_WHOLE_PASSAGES} terms, each passage ends at the next term.`;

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
    ...insteadOf(terms[0]!, analysis),
  }));
}

function insteadOf(term: Term, { language }: Analysis): Pick<FoundTerm, 'instead'> {
  const instead = term.concept.fixRespells ? wantedFor(term, language) : term.concept.name;
  return instead === term.concept.name ? {} : { instead };
}

/** For each clear mention, the text from there to the next blank line or, in a crowded paragraph, to the next mention. */
export function extractPassages(analysis: Analysis, includeTerm: boolean): Passage[] {
  const { text } = analysis;
  const breaks = Array.from(text.matchAll(/\n[ \t\r]*\n/g), ({ index }) => index);
  const byParagraphEnd = new Map<number | undefined, FoundTerm[]>();
  for (const found of findTerms(analysis)) {
    const end = breaks[firstIndex(breaks.length, (index) => breaks[index]! >= found.end)];
    if (!byParagraphEnd.has(end)) byParagraphEnd.set(end, []);
    byParagraphEnd.get(end)!.push(found);
  }
  return [...byParagraphEnd].flatMap(([end, terms]) =>
    terms.map((found, index): Passage => {
      const next = terms.length > MOST_WHOLE_PASSAGES ? terms[index + 1] : undefined;
      const passage = text.slice(includeTerm ? found.start : found.end, next?.start ?? end).trim();
      return { ...found, passage, ...(next && { truncated: true }) };
    }),
  );
}
