/**
 * Answers a hover over words that are not a term, but another part of speech ("scalable" for Scalability) or a
 * shortened name. It is worked out only at that spot, so it costs nothing until somebody asks, and is never shown
 * unasked.
 */
import type { Concept, Term } from '../glossary/concept';
import type { Graph } from '../glossary/graph';
import type { Language } from '../language/language';
import { isAcronym } from '../text/fold';
import { groupedBy } from '../text/groups';
import { withoutAccents } from '../text/latin-spellings';
import { spanAt, type Span } from '../text/span';
import type { Analysis } from './analysis';
import { matcherOf } from './graph-matcher';
import type { Mention } from './mentions';
import { jointBetween, SPACE, wordsIn } from './phrase-words';
import { isPieceOfToken } from './token-pieces';

/** A word that is not a function word. */
interface Word extends Span {
  text: string;
  followsFunctionWord: boolean;
}

interface Found extends Span {
  term: Term;
  wordCount: number;
}

const REACH = 120;
/** The words of one family share this many letters at their start. */
const HEAD = 3;
/** A word that is in this many names says what kind of thing each is, as "architecture" does. */
const NAMES_OF_A_KIND = 3;
/** A shorter word on its own is too often meant in its everyday sense. */
const SHORTEST_LONE_WORD = 11;

const indexes = new WeakMap<Graph, Map<string, [word: string, terms: Term[]][]>>();

export function looseMentionAt(analysis: Analysis, offset: number): Mention | undefined {
  const { prose, graph, language } = analysis;
  const block = language.isDerivation && spanAt(analysis.structure.blocks, offset);
  const run = block && spanAt(block.runs, offset);
  if (!run) return undefined;
  const around = { start: Math.max(run.start, offset - REACH), end: Math.min(run.end, offset + REACH) };
  const words = wordsAround(prose, around, offset, language);
  const at = words.findIndex(({ end }) => end >= offset);
  if (at < 0) return undefined;
  const found = [...byWords(words, at, graph), ...byInitials(words[at]!, graph)].filter(
    (one) => one.start <= offset && !isPieceOfToken(prose, one, language) && !isIgnored(one, words, at, graph),
  );
  const [best] = found.sort((a, b) => b.wordCount - a.wordCount);
  if (!best) return undefined;
  const { start, end } = best;
  const alike = found.filter((one) => one.start === start && one.end === end);
  const terms = [...new Map(alike.toReversed().map(({ term }) => [term.concept, term])).values()].reverse();
  return { start, end, terms, inflected: true, clear: false, block, limit: run.limit };
}

/** The words of the phrase at `offset`, up to the nearest signs that no term would span. */
function wordsAround(text: string, { start, end }: Span, offset: number, language: Language): Word[] {
  const spans = wordsIn(text, start, end);
  const isBreak = (index: number): boolean =>
    index > 0 && ![SPACE, '/', "'"].includes(jointBetween(text, spans[index - 1]!, spans[index]!));
  const first = spans.findLastIndex((span, index) => span.start <= offset && isBreak(index));
  const after = spans.findIndex((span, index) => span.start > offset && isBreak(index));
  return contentWords(text, spans.slice(Math.max(0, first), after < 0 ? undefined : after), language);
}

function contentWords(text: string, spans: Span[], { isFunctionWord, lowerCase }: Language): Word[] {
  const written = spans.map(({ start, end }) => text.slice(start, end).normalize());
  const isContent = written.map((word) => !isFunctionWord(lowerCase(word)));
  return spans.flatMap((span, index) =>
    isContent[index] ? { ...span, text: written[index]!, followsFunctionWord: isContent[index - 1] === false } : [],
  );
}

function wordsOf(text: string, language: Language): Word[] {
  return contentWords(text, wordsIn(text), language);
}

function byWords(words: Word[], at: number, graph: Graph): Found[] {
  const { language } = graph;
  const asked = words[at]!.text;
  // A quick filter, which assumes the best case: a definition that uses this very word.
  const mayBeAlike = (listed: string): boolean =>
    isOfFamily(asked, listed, language, () => [language.lowerCase(asked)]);
  const terms = new Set([...termsByWordLike(asked, graph)].flatMap(([word, terms]) => (mayBeAlike(word) ? terms : [])));
  return [...terms].flatMap((term) => {
    const all = wordsOf(term.text, language);
    const isAlike = (word: Word, listed: Word, place: number): boolean =>
      (place === 0 || word.followsFunctionWord === listed.followsFunctionWord) &&
      headOf(word.text) === headOf(listed.text) &&
      isOfFamily(word.text, listed.text, language, () => definitionOf(term.concept, language));
    const placesOf = (listed: Word[]): Found[] =>
      listed.flatMap((_, index) => {
        const written = at >= index ? words.slice(at - index, at - index + listed.length) : [];
        const fits =
          written.length === listed.length && written.every((word, place) => isAlike(word, listed[place]!, place));
        return fits ? { start: written[0]!.start, end: written.at(-1)!.end, term, wordCount: listed.length } : [];
      });
    const inShort = (kind: Word, rest: Word[]): Found[] => placesOf(rest).filter(() => isShortName(kind, rest, graph));
    const isLongName = term.kind === 'name' && all.length > 1;
    return [
      ...(isSoughtWhole(term, all, asked, language) ? placesOf(all) : []),
      ...(isLongName ? [...inShort(all[0]!, all.slice(1)), ...inShort(all.at(-1)!, all.slice(0, -1))] : []),
    ];
  });
}

/**
 * Whether to look for other forms of the whole term. Not if it starts or ends in a sign or a function word, since that
 * is what sets it apart: `.NET`, "sign in".
 */
function isSoughtWhole({ text }: Term, words: Word[], written: string, { lowerCase, singularOf }: Language): boolean {
  if (words[0]?.start !== 0 || words.at(-1)!.end !== text.length) return false;
  // For a single word, the matcher has already judged the singular and the plural: "good" is not `Goods`.
  return words.length > 1 || (!isAcronym(text) && singularOf(lowerCase(written)) !== singularOf(lowerCase(text)));
}

function isOfFamily(word: string, listed: string, language: Language, definition: () => string[]): boolean {
  const { inflection, lowerCase, isDerivation } = language;
  const keys = inflection?.keysOfListed(listed, { isPhrase: false, isAvoided: false }) ?? [];
  if (inflection?.keysOfWritten(word).some((key) => keys.includes(key))) return true;
  return isDerivation!(lowerCase(word), lowerCase(listed), definition);
}

/**
 * Whether `rest` can stand for a name without the word for its kind: "microservices", "tightly coupled". No other
 * concept may have those words.
 */
function isShortName(kind: Word, rest: Word[], graph: Graph): boolean {
  const { lowerCase, isDictionaryWord } = graph.language;
  const first = rest[0]!.text;
  if (rest.length === 1 && (first.length < SHORTEST_LONE_WORD || isDictionaryWord(lowerCase(first)))) return false;
  const termsWith = ({ text }: Word): Term[] => termsByWordLike(text, graph).get(lowerCase(text)) ?? [];
  const conceptsAmong = (terms: Term[]): number => new Set(terms.map(({ concept }) => concept)).size;
  const withRest = termsWith(rest[0]!).filter((term) =>
    rest.every(({ text }) => lowerCase(term.text).includes(lowerCase(text))),
  );
  return conceptsAmong(withRest) === 1 && conceptsAmong(termsWith(kind)) >= NAMES_OF_A_KIND;
}

/** Finds "VM" for Virtual Machine, if its definition says "VM" too. */
function byInitials({ text, start, end }: Word, graph: Graph): Found[] {
  const acronym = text.replace(/\p{Ll}$/u, '');
  if (!isAcronym(acronym)) return [];
  const initialsOf = (term: Term): string =>
    wordsOf(term.text, graph.language).reduce((initials, word) => initials + word.text[0]!.toUpperCase(), '');
  const isUsedBy = ({ description }: Concept): boolean =>
    description.includes(acronym) && wordsOf(description, graph.language).some((word) => word.text === acronym);
  const users = new Set(graph.concepts.filter(isUsedBy));
  return (users.size > 0 ? graph.terms : [])
    .filter((term) => users.has(term.concept) && meansConcept(term) && initialsOf(term) === acronym)
    .map((term) => ({ start, end, term, wordCount: 1 }));
}

/** Whether the term is ignored, or these words are part of an ignored term. */
function isIgnored({ term }: Found, words: Word[], at: number, graph: Graph): boolean {
  if (graph.ignoredTerms.length === 0) return false;
  const { language } = graph;
  const standsHere = (ignored: Word[]): boolean =>
    ignored.some((_, index) =>
      ignored.every(({ text }, place) => isOfFamily(words[at - index + place]?.text ?? '', text, language, () => [])),
    );
  return !matcherOf(graph).whole(term.text) || graph.ignoredTerms.some((one) => standsHere(wordsOf(one, language)));
}

function definitionOf({ description }: Concept, language: Language): string[] {
  return wordsOf(description, language).map(({ text }) => language.lowerCase(text));
}

function meansConcept({ kind }: Term): boolean {
  return kind === 'name' || kind === 'synonym';
}

function headOf(word: string): string {
  const head = word.slice(0, HEAD + 1).toLowerCase();
  return (/[^\0-~]/.test(head) ? withoutAccents(head).replace('ı', 'i') : head).slice(0, HEAD);
}

/** The names and true synonyms, by each of their words that starts as this one does. */
function termsByWordLike(asked: string, graph: Graph): Map<string, Term[]> {
  let index = indexes.get(graph);
  if (!index) {
    const byWord = new Map<string, Term[]>();
    for (const term of graph.terms.filter(meansConcept)) {
      const text = graph.language.lowerCase(term.text.normalize());
      for (const { start, end } of wordsIn(text)) {
        const word = text.slice(start, end);
        if (byWord.has(word)) byWord.get(word)!.push(term);
        else byWord.set(word, [term]);
      }
    }
    indexes.set(graph, (index = groupedBy([...byWord], ([word]) => headOf(word))));
  }
  return new Map(index.get(headOf(graph.language.lowerCase(asked))));
}
