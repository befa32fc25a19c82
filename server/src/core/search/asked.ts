/** What a query asks for beyond its single words. It needs no index, so every source can rank by it. */
import type { Term } from '../glossary/concept';
import type { Graph } from '../glossary/graph';
import { termsOf } from '../glossary/terms';
import type { TermMatch } from '../match/term-matcher';
import { isAcronym } from '../text/fold';
import { contains, type Span } from '../text/span';
import type { Query } from './query';
import { queryConcepts } from './query-concepts';
import { queryWords, type QueryWord } from './query-words';

/** A term or a run of words in the query. A file that has it, or a synonym, ranks above those that only share words. */
export interface Asked extends Span {
  /** As typed, then as the glossary writes it. */
  spellings: string[];
  /** The other terms that mean the same. A topic's other terms do not. */
  synonyms: Term[];
  /** Whether it is the whole query. The typed term then ranks above its synonyms. */
  isWhole: boolean;
  /** Whether it is only the query's words in a row, and not a term of the glossary. */
  isRun: boolean;
  /** Whether its last word may be unfinished. */
  open: boolean;
}

/**
 * If the whole query is a term, that term. Otherwise its terms of several words, and the run of all its words. Pass
 * empty `mentions` for a ranking that ignores the glossary.
 */
export function askedBy(query: Query, graph: Graph, mentions = queryConcepts(query, graph).mentions): Asked[] {
  const words = queryWords(query, [graph.language]).filter(({ kind }) => kind === 'part');
  const content = words.filter(({ languages }) => languages.length > 0);
  const terms = mentions.flatMap((mention) => {
    const isWhole = content.every((word) => contains(mention, word));
    const isPhrase = words.filter((word) => contains(mention, word)).length > 1;
    // A single word from a topic list does not count, or its other forms would all be ranked last.
    const isName = mention.terms.some(({ kind }) => kind !== 'topic');
    const synonyms = mention.terms.flatMap(sameAs);
    if (!isPhrase && !(isWhole && (isName || synonyms.length > 0))) return [];
    const { start, end } = mention;
    return { start, end, spellings: spellingsOf(mention, query, graph), synonyms, isWhole, isRun: false, open: false };
  });
  // A query with quotes or a pattern needs no run, since every result must match those anyway.
  if (terms.some(({ isWhole }) => isWhole) || query.required.length > 0 || words.length < 2) return terms;
  // Function words at the ends are dropped as a question's frame, unless too few words remain, as in "sign in".
  return [...terms, runAsked(query, content.length > 1 ? content : words)];
}

function spellingsOf({ start, end, terms }: TermMatch, query: Query, { language }: Graph): string[] {
  const written = terms.flatMap(({ text, kind }) => [text, (kind === 'name' && language.singularOfName(text)) || text]);
  return [...new Set([query.words.slice(start, end), ...written])];
}

function runAsked(query: Query, words: QueryWord[]): Asked {
  const { start } = words[0]!;
  const { end, open } = words.at(-1)!;
  return { start, end, spellings: [query.words.slice(start, end)], synonyms: [], isWhole: true, isRun: true, open };
}

/** The terms that mean the same as this one. In a topic list, only an acronym and its long form do. */
export function sameAs(typed: Term): Term[] {
  return termsOf(typed.concept).filter(
    (term) =>
      term.key !== typed.key &&
      ((term.kind !== 'topic' && typed.kind !== 'topic') || abbreviates(term, typed) || abbreviates(typed, term)),
  );
}

/** Whether `short` is the initials of `long`. Lower-case words may be skipped: INP is "Interaction to Next Paint". */
function abbreviates({ text: short }: Term, { text: long }: Term): boolean {
  if (!isAcronym(short)) return false;
  const initials = long.split(/[\s-]+/).map((word) => word.charAt(0));
  const capitals = initials.filter((letter) => letter !== letter.toLowerCase());
  return initials.length > 1 && [initials, capitals].some((letters) => letters.join('').toUpperCase() === short);
}
