/** Suggestions from prose in a language whose entry has a term finder. */
import type { Block } from '../../documents/structure';
import { MARKUP, type Language, type Place } from '../../language/language';
import type { NounPhrase, TermFinder } from '../../language/terms/finder';
import { placeOf } from '../../match/place';
import { compareText } from '../../text/fold';
import { isBoilerplate } from './prose';
import { FEWEST_OCCURRENCES, type DiscoveredTerm } from './rank';
import type { Sighting, SourceFile } from './tally';

export interface Passage {
  file: SourceFile;
  block: Block;
}

interface Candidate extends Pick<NounPhrase, 'keys' | 'genericWords'> {
  count: number;
  files: number;
  lastFile?: SourceFile;
  /** How often it was a whole noun phrase, and not part of a longer one. */
  whole: number;
  /** How often it was a whole heading or link text, or in bold or italics; and how often in a heading at all. */
  highlighted: number;
  inHeadings: number;
  isTitle: boolean;
  /** Each spelling, with its votes to be the name and one place where it is used. */
  spellings: Map<string, { votes: number; example: Sighting }>;
}

/** The vote of a spelling whose capitals may be due only to a sentence's start or a heading. */
const UNSURE_VOTE = 0.3;
const GENERIC_PHRASE_WEIGHT = 0.5;
const PHRASE_WEIGHT = 1.5;

/** Best first. It yields between small steps. */
export function* discoverPhrases(
  passages: Passage[],
  language: Language,
  finder: TermFinder,
): Generator<void, DiscoveredTerm[]> {
  const paragraphs = new Set<string>();
  const read: (Passage & { place: Place })[] = [];
  for (const { file, block } of passages) {
    if (isBoilerplate(file.text.slice(block.start, block.end), paragraphs)) continue;
    const place = placeOf(file.text, block, block);
    read.push({ file, block, place });
    yield finder.learn?.(place.text);
  }
  if (finder.conclude) yield* finder.conclude();
  const candidates = new Map<string, Candidate>();
  for (const passage of read) {
    for (const phrase of finder.phrasesIn(passage.place.text)) count(candidates, phrase, passage, language);
    yield;
  }
  return yield* ranked(candidates);
}

function count(
  candidates: Map<string, Candidate>,
  { keys, genericWords, start, end, fitness, isWhole }: NounPhrase,
  { file, block, place }: Passage & { place: Place },
  language: Language,
): void {
  const key = keys.join('');
  let candidate = candidates.get(key);
  if (!candidate) {
    const counts = { count: 0, files: 0, whole: 0, highlighted: 0, inHeadings: 0 };
    candidates.set(key, (candidate = { keys, genericWords, ...counts, isTitle: false, spellings: new Map() }));
  }
  const { text, isTitle } = place;
  const isAll = isTitle && !/\p{L}/u.test(text.slice(Math.max(0, start - 9), start) + text.slice(end, end + 9));
  candidate.count++;
  if (candidate.lastFile !== file) candidate.files++;
  candidate.lastFile = file;
  if (isWhole) candidate.whole++;
  if (isTitle && isWhole) candidate.inHeadings++;
  if (isAll || (text[start - 1] === MARKUP && text[end] === MARKUP)) candidate.highlighted++;
  candidate.isTitle ||= isAll && block.level === 1;
  if (fitness === 0) return;

  const name = text.slice(start, end).replaceAll(MARKUP, '').replace(/\s+/g, ' ').normalize();
  const isUnsure = isTitle || language.usage.opensSentence({ ...place, start, end });
  const example = { file, start: block.start + start, end: block.start + end, times: 1 };
  const spelling = candidate.spellings.get(name) ?? { votes: 0, example };
  spelling.votes += fitness * (isUnsure ? UNSURE_VOTE : 1);
  candidate.spellings.set(name, spelling);
}

function* ranked(candidates: Map<string, Candidate>): Generator<void, DiscoveredTerm[]> {
  const frequent = [...candidates.values()].filter(
    ({ count, whole, spellings }) => count >= FEWEST_OCCURRENCES && whole > 0 && spellings.size > 0,
  );
  const inLonger = new Map<string, number>();
  for (const { keys, count } of frequent) {
    for (const part of partsOf(keys)) inLonger.set(part, Math.max(inLonger.get(part) ?? 0, count));
    yield;
  }
  const scored: { term: DiscoveredTerm; score: number }[] = [];
  for (const candidate of frequent) {
    const { keys, spellings } = candidate;
    const score = scoreOf(candidate, inLonger.get(keys.join('')) ?? 0, candidates);
    const [name, { example }] = [...spellings].sort((a, b) => b[1].votes - a[1].votes || compareText(b[0], a[0]))[0]!;
    if (score > 0) scored.push({ term: { name, aliases: [], example }, score });
    yield;
  }
  return scored.sort((a, b) => b.score - a.score || compareText(a.term.name, b.term.name)).map(({ term }) => term);
}

function scoreOf(candidate: Candidate, inLonger: number, all: Map<string, Candidate>): number {
  const { keys, genericWords, count, files, whole, highlighted, inHeadings, isTitle } = candidate;
  const isGeneric = genericWords === keys.length;
  if (isGeneric && keys.length === 1) return 0;
  const frequency = Math.log2(1 + count) * Math.log2(1 + files);
  const independence = Math.min(1, 2 * (1 - inLonger / count)) * Math.min(1, (3 * whole) / count);
  // A heading that no sentence repeats is only part of the page's layout.
  const takenUp = Math.min(1, (2 * (count - inHeadings)) / count);
  const prominence = 1 + Number(isTitle) + Math.log2(1 + highlighted + inHeadings / 2) / 2;
  // With no dictionary to say which words are rare, a term is recognised by being repeated within a page.
  const recurrence = Math.min(1, 0.4 + Math.log2(count / files) / 3);
  const score = frequency * independence * takenUp * prominence * recurrence;
  if (keys.length === 1) return score;
  const rarest = Math.min(...keys.map((key) => all.get(key)?.count ?? Infinity));
  const cohesion = rarest === Infinity ? 1 : Math.min(1, count / rarest);
  return score * (0.5 + cohesion / 2) * PHRASE_WEIGHT * (isGeneric ? GENERIC_PHRASE_WEIGHT : 1);
}

function partsOf(keys: string[]): string[] {
  return keys.flatMap((_, from) =>
    keys.slice(from).flatMap((__, more) => (more + 1 < keys.length ? keys.slice(from, from + more + 1).join('') : [])),
  );
}
