/** In a language with no dictionary, the document's own words show what else the typed letters may become. */
import type { Graph } from '../../glossary/graph';
import { matcherOf } from '../../match/graph-matcher';
import { wordsIn } from '../../match/phrase-words';
import { spanAt } from '../../text/span';

/** How much of the document is read on each side of the cursor. */
const REACH = 10_000;

/** Whether the word that is being typed is likelier to become something else than a term. */
export function startsOrdinaryWord(graph: Graph, text: string, start: number, offset: number): boolean {
  const { inflection, isFunctionWord } = graph.language;
  const typed = text.slice(start, offset).normalize();
  if (!inflection || /[^\p{L}\p{M}]/u.test(typed)) return false;
  const prefix = inflection.fold(typed);
  if (isFunctionWord(prefix)) return true;
  const [from, to] = [Math.max(0, start - REACH), Math.min(text.length, offset + REACH)];
  const alike = wordsIn(text, from, to).filter(
    (word) =>
      word.start !== start &&
      word.end - word.start >= typed.length &&
      inflection.fold(text.slice(word.start, word.end)).startsWith(prefix),
  );
  if (alike.length === 0) return false;
  const terms = matcherOf(graph).find(text, from, to);
  const inTerms = alike.filter((word) => spanAt(terms, word.start)).length;
  return alike.length - inTerms > inTerms;
}
