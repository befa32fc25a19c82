/** Finds what the word lists object to in one document. */
import type { Block, Run, Structure } from '../documents/structure';
import type { Graph } from '../glossary/graph';
import type { ListLevel, Verdict, WordList, WordRule } from '../glossary/word-rules';
import { MARKUP, NOT_WORDS, type Place } from '../language/language';
import { detached } from '../text/detached';
import { capitalize, termKey } from '../text/fold';
import { isWrap, type FormMatch, type Passage } from '../text/patterns/form';
import { FormIndex } from '../text/patterns/form-index';
import { contains, overlapping, overlaps, shifted, type Span } from '../text/span';
import type { KeptResults } from './kept-results';
import { surroundingsOf, switchedOff } from './list-places';
import { placeOf } from './place';

export interface ListInForce {
  list: WordList;
  level?: ListLevel;
}

/** A match. Its offsets count from the start of its block. */
interface Hit extends Span, Verdict {
  list: WordList;
  rule: WordRule;
  /** The matched words without markup, and with a space where a line was wrapped. */
  found: string;
}

export interface ListedWords extends Hit {
  level?: ListLevel;
  block: Block;
  /** Undefined if there is markup among the words. */
  run: Run | undefined;
}

interface ParsedDocument {
  text: string;
  prose: string;
  graph: Graph;
  structure: Structure;
  wordLists: ListInForce[];
}

/** Matches the text before a word that opens a sentence or a block. */
const SENTENCE_START = /(?:^|[.!?]["'”’)]?\s)[\s\p{P}\p{S}\p{Cf}]*$/u;

const searches = new WeakMap<Graph, Search[]>();

export function findListedWords(document: ParsedDocument, kept: KeptResults): ListedWords[] {
  const { prose, graph, structure } = document;
  const levels = new Map(document.wordLists.map(({ list, level }) => [list, level]));
  const ignored = new Set(graph.ignoredTerms.map(termKey));
  const isOff = switchedOff(document);
  const all = new Map<string, ListedWords>();

  const add = (hit: Hit, block: Block): void => {
    const { list, rule, found, message, wanted } = hit;
    const span = { start: block.start + hit.start, end: block.start + hit.end };
    const [first] = overlapping(block.runs, span);
    if (!first || !levels.has(list) || (ignored.size > 0 && ignored.has(termKey(found)))) return;
    if (isOff(list, span.start, found) || !list.checks(surroundingsOf(document, block, first))) return;
    if (wanted.some((words) => takesCapital(words, found)) && opensSentence(placeOf(prose, block, span))) return;
    const [level, run] = [levels.get(list), contains(first, span) ? first : undefined];
    // Two styles, or two configs, may give the very same finding.
    const key = `${span.start} ${span.end} ${level} ${message}`;
    if (!all.has(key))
      all.set(key, { start: span.start, end: span.end, list, rule, found, message, wanted, level, block, run });
  };
  const inForce = searchesOf(graph).filter(({ lists }) => lists.some((list) => levels.has(list)));
  const hits = kept.ofBlocks('listed words', document, (block) => inForce.flatMap((one) => one.hitsIn(block, prose)));
  structure.blocks.forEach((block, index) => {
    for (const hit of hits[index]!) add(hit, block);
  });
  return [...all.values()].sort((a, b) => a.start - b.start);
}

function opensSentence({ text, start }: Place): boolean {
  return SENTENCE_START.test(text.slice(Math.max(0, start - 12), start));
}

/**
 * Whether `found` is only `wanted` with a capital. A name with capitals of its own, such as `macOS`, never takes one.
 */
function takesCapital(wanted: string, found: string): boolean {
  return capitalize(wanted) === found && !/^\S*\p{Lu}/u.test(wanted);
}

function searchesOf(graph: Graph): Search[] {
  let known = searches.get(graph);
  if (!known) {
    const kindOf = ({ tool, reads }: WordList): string => `${tool} ${reads}`;
    const ofKind = (kind: string): WordList[] => graph.wordLists.filter((list) => kindOf(list) === kind);
    known = [...new Set(graph.wordLists.map(kindOf))].map((kind) => new Search(ofKind(kind)));
    searches.set(graph, known);
  }
  return known;
}

/** A group of lists that read a passage in the same way, and so share one pass over it. */
class Search {
  readonly reads: WordList['reads'];
  readonly #index: FormIndex<{ forms: WordRule['forms']; rule: WordRule; list: WordList }>;
  readonly #allowed = new Map<WordList['allowed'], FormIndex<{ forms: WordList['allowed'] }>>();

  constructor(readonly lists: WordList[]) {
    this.reads = lists[0]!.reads;
    this.#index = new FormIndex(lists.flatMap((list) => list.rules.map((rule) => ({ forms: rule.forms, rule, list }))));
    for (const { allowed } of lists)
      if (allowed.length > 0 && !this.#allowed.has(allowed))
        this.#allowed.set(allowed, new FormIndex([{ forms: allowed }]));
  }

  hitsIn(block: Block, prose: string): Hit[] {
    const { isWordAt } = this.lists[0]!;
    return (this.reads === 'run' ? block.runs : [block]).flatMap((part) => {
      const text = this.reads === 'block' ? placeOf(prose, block, block).text : prose.slice(part.start, part.end);
      const hits = this.#search({ text, isWordAt, markup: MARKUP });
      return part.start === block.start ? hits : hits.map((hit) => shifted(hit, part.start - block.start));
    });
  }

  #search(passage: Passage): Hit[] {
    const hits: Hit[] = [];
    const searchedTo = new Map<WordList | WordRule, number>();
    const allowedSpans = new Map<WordList['allowed'], Span[]>();
    for (const match of this.#index.find(passage)) {
      const { start, end } = match;
      const { list, rule } = match.owner;
      const searcher = list.takesFirstMatch ? list : rule;
      const written = passage.text.slice(start, end);
      if (start < (searchedTo.get(searcher) ?? 0) || written.includes(NOT_WORDS) || /^\s*\n/.test(written)) continue;
      searchedTo.set(searcher, end);
      const found = wordsOf(passage.text, match);
      const verdict = rule.judge({ text: found, groups: match.groups.map((group) => wordsOf(passage.text, group)) });
      if (!verdict || verdict.wanted.some((wanted) => standsAround(passage.text, match, wanted))) continue;
      if (!allowedSpans.has(list.allowed))
        allowedSpans.set(list.allowed, this.#allowed.get(list.allowed)?.find(passage) ?? []);
      if (!allowedSpans.get(list.allowed)!.some((span) => overlaps(span, match)))
        hits.push({ start, end, ...verdict, list, rule, found });
    }
    return hits;
  }
}

function wordsOf(text: string, { start, end }: Span): string {
  const unwrapped = (spaces: string, at: number): string =>
    isWrap(text, start + at, start + at + spaces.length) ? ' ' : spaces;
  return detached(text.slice(start, end).replace(/\s+/g, unwrapped).replaceAll(MARKUP, ''));
}

/** Whether the match is a part of the wanted words, which are already there: サーバ in サーバー. */
function standsAround(text: string, { start, end }: FormMatch, wanted: string): boolean {
  for (let lead = 0; lead <= Math.min(start, wanted.length - (end - start)); lead++)
    if (text.startsWith(wanted, start - lead)) return true;
  return false;
}
