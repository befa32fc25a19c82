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

/** A file that holds it, or a synonym, ranks above every file that only shares words with it. */
export interface Asked extends Span {
  /** As typed, then as the glossary writes it. */
  spellings: string[];
  /** The other terms that mean the same. A topic's other terms do not. */
  synonyms: Term[];
  /** Whether it is all that the query says. The typed term then ranks above its synonyms. */
  isWhole: boolean;
  /** Whether it is only the query's words in a row, which no glossary vouches for. */
  isRun: boolean;
  /** Whether its last word may be unfinished. */
  open: boolean;
}

/**
 * The term that the query is. Or else the terms of several words that it holds, and the run of all its words.
 * Give no `mentions` for a ranking that ignores the glossary.
 */
export function askedBy(query: Query, graph: Graph, mentions = queryConcepts(query, graph).mentions): Asked[] {
  const words = queryWords(query, [graph.language]).filter(({ kind }) => kind === 'part');
  const content = words.filter(({ languages }) => languages.length > 0);
  const terms = mentions.flatMap((mention) => {
    const isWhole = content.every((word) => contains(mention, word));
    const isPhrase = words.filter((word) => contains(mention, word)).length > 1;
    // One word of a topic list is too weak a sign to put the word's other forms last.
    const isName = mention.terms.some(({ kind }) => kind !== 'topic');
    const synonyms = mention.terms.flatMap(sameAs);
    if (!isPhrase && !(isWhole && (isName || synonyms.length > 0))) return [];
    const { start, end } = mention;
    return { start, end, spellings: spellingsOf(mention, query, graph), synonyms, isWhole, isRun: false, open: false };
  });
  // What a quote or a pattern asks for, every result has.
  if (terms.some(({ isWhole }) => isWhole) || query.required.length > 0 || words.length < 2) return terms;
  // The function words around a run are a question's, unless there is no run without them: "sign in".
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

/** Even in a topic list, an acronym and the words that it stands for are one thing. */
export function sameAs(typed: Term): Term[] {
  return termsOf(typed.concept).filter(
    (term) =>
      term.key !== typed.key &&
      ((term.kind !== 'topic' && typed.kind !== 'topic') || abbreviates(term, typed) || abbreviates(typed, term)),
  );
}

/** With or without the words in lower case between capitals: INP is "Interaction to Next Paint". */
function abbreviates({ text: short }: Term, { text: long }: Term): boolean {
  if (!isAcronym(short)) return false;
  const initials = long.split(/[\s-]+/).map((word) => word.charAt(0));
  const capitals = initials.filter((letter) => letter !== letter.toLowerCase());
  return initials.length > 1 && [initials, capitals].some((letters) => letters.join('').toUpperCase() === short);
}
