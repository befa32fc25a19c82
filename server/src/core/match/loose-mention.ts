/**
 * What answers a hover where no term stands: another part of speech ("scalable" for Scalability), or a name in short.
 * It is worked out only at that spot, so it costs nothing until somebody asks, and is never volunteered.
 */
import type { Concept, Term } from '../glossary/concept';
import type { Graph } from '../glossary/graph';
import type { Language } from '../language/language';
import { isAcronym } from '../text/fold';
import { withoutAccents } from '../text/latin-spellings';
import { spanAt, type Span } from '../text/span';
import type { Analysis } from './analysis';
import { matcherOf } from './graph-matcher';
import type { Mention } from './mentions';
import { jointBetween, SPACE, wordsIn } from './phrase-words';
import { isPieceOfToken } from './token-pieces';

/** A word that is no function word. */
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
/** A word that this many names have says what kind of thing each is, as "architecture" does. */
const NAMES_OF_A_KIND = 3;
/** A shorter word on its own is too often meant in its everyday sense. */
const SHORTEST_LONE_WORD = 11;

const indexes = new WeakMap<Graph, Map<string, Term[]>>();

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
    (one) => one.start <= offset && !isPieceOfToken(prose, one, language) && !isIgnored(prose, one, graph),
  );
  const [best] = found.sort((a, b) => b.wordCount - a.wordCount);
  if (!best) return undefined;
  const { start, end } = best;
  const alike = found.filter((one) => one.start === start && one.end === end);
  const terms = [...new Map(alike.toReversed().map(({ term }) => [term.concept, term])).values()].reverse();
  return { start, end, terms, inflected: true, clear: false, block, limit: run.limit };
}

/** The words of the phrase at `offset`, as far as any sign that no term would span. */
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
  return termsLike(words[at]!.text, graph).flatMap((term) => {
    let definition: string[] | undefined;
    const isAlike = (word: string, listed: string): boolean =>
      headOf(word) === headOf(listed) &&
      isOfFamily(word, listed, language, (definition ??= definitionOf(term.concept, language)));
    const all = wordsOf(term.text, language);
    if (!all.some(({ text }) => isAlike(words[at]!.text, text))) return [];
    // A phrase that matches as it stands was no mention for a reason: its capitals, or a sign that it lacks.
    const whole = /^[\p{L}\p{M}\d].*[\p{L}\p{M}\d]$/u.test(term.text) && isSpelledOut(term, all, language) ? [all] : [];
    return [...whole, ...shortFormsOf(term, all, graph)].flatMap((listed) =>
      listed.flatMap((_, index): Found[] => {
        const written = at >= index ? words.slice(at - index, at - index + listed.length) : [];
        const fits = (word: Word, place: number): boolean =>
          isAlike(word.text, listed[place]!.text) &&
          (place === 0 || word.followsFunctionWord === listed[place]!.followsFunctionWord);
        if (written.length < listed.length || !written.every(fits)) return [];
        return [{ start: written[0]!.start, end: written.at(-1)!.end, term, wordCount: listed.length }];
      }),
    );
  });
}

/** False if the term starts or ends in a function word, which is then what it is about: "shift left", "sign in". */
function isSpelledOut({ text }: Term, words: Word[], language: Language): boolean {
  const isLone = words.length === 1 && (isAcronym(text) || language.isFunctionWord(text));
  return !isLone && words[0]?.start === 0 && words.at(-1)!.end === text.length;
}

function isOfFamily(word: string, listed: string, language: Language, definition: string[]): boolean {
  const { inflection, lowerCase, isDerivation } = language;
  const keys = inflection?.keysOfListed(listed, { isPhrase: false, isAvoided: false }) ?? [];
  if (inflection?.keysOfWritten(word).some((key) => keys.includes(key))) return true;
  return isDerivation!(lowerCase(word), lowerCase(listed), definition);
}

/** A name without the word for its kind, if no other concept has what is left: "microservices", "tightly coupled". */
function shortFormsOf(term: Term, words: Word[], graph: Graph): Word[][] {
  const { language } = graph;
  if (term.kind !== 'name' || words.length < 2) return [];
  const conceptsWith = (part: Word[]): Set<Concept> => {
    const keys = part.map(({ text }) => language.lowerCase(text));
    const has = ({ text }: Term): boolean => keys.every((key) => language.lowerCase(text).includes(key));
    return new Set(termsLike(part[0]!.text, graph).flatMap((other) => (has(other) ? other.concept : [])));
  };
  const isTelling = ([first, second]: Word[]): boolean =>
    second !== undefined ||
    (first!.text.length >= SHORTEST_LONE_WORD && !language.isDictionaryWord(language.lowerCase(first!.text)));
  const cuts = [
    { kind: words.slice(0, 1), rest: words.slice(1) },
    { kind: words.slice(-1), rest: words.slice(0, -1) },
  ];
  return cuts
    .filter(
      ({ kind, rest }) =>
        isTelling(rest) && conceptsWith(kind).size >= NAMES_OF_A_KIND && conceptsWith(rest).size === 1,
    )
    .map(({ rest }) => rest);
}

/** "VM" for Virtual Machine, if its definition says "VM" too. */
function byInitials({ text, start, end }: Word, graph: Graph): Found[] {
  const acronym = text.replace(/\p{Ll}$/u, '');
  if (!isAcronym(acronym)) return [];
  const initialsOf = (term: Term): string =>
    wordsOf(term.text, graph.language).reduce((initials, word) => initials + word.text[0]!.toUpperCase(), '');
  const isUsedBy = ({ description }: Concept): boolean =>
    description.includes(acronym) && wordsOf(description, graph.language).some((word) => word.text === acronym);
  return graph.terms
    .filter((term) => meansConcept(term) && isUsedBy(term.concept) && initialsOf(term) === acronym)
    .map((term) => ({ start, end, term, wordCount: 1 }));
}

function isIgnored(text: string, found: Found, graph: Graph): boolean {
  if (graph.ignoredTerms.length === 0) return false;
  const { language } = graph;
  const written = wordsOf(text.slice(found.start, found.end), language);
  const covers = (ignored: Word[]): boolean =>
    ignored.length === written.length &&
    ignored.every((word, index) => isOfFamily(written[index]!.text, word.text, language, []));
  return !matcherOf(graph).whole(found.term.text) || graph.ignoredTerms.some((one) => covers(wordsOf(one, language)));
}

function definitionOf({ description }: Concept, language: Language): string[] {
  return wordsOf(description, language).map(({ text }) => language.lowerCase(text));
}

function meansConcept({ kind }: Term): boolean {
  return kind === 'name' || kind === 'synonym';
}

function headOf(word: string): string {
  const head = word.slice(0, HEAD + 1).toLowerCase();
  return (/[^\0-~]/.test(head) ? withoutAccents(head) : head).slice(0, HEAD);
}

/** The names and true synonyms with a word that starts as this one does. */
function termsLike(word: string, graph: Graph): Term[] {
  let index = indexes.get(graph);
  if (!index) {
    indexes.set(graph, (index = new Map<string, Term[]>()));
    for (const term of graph.terms.filter(meansConcept)) {
      for (const { start, end } of wordsIn(term.text)) {
        const head = headOf(term.text.slice(start, end));
        const terms = index.get(head);
        if (!terms) index.set(head, [term]);
        else if (terms.at(-1) !== term) terms.push(term);
      }
    }
  }
  return index.get(headOf(word)) ?? [];
}
