import type { Graph } from '../../glossary/graph';
import { matcherOf } from '../../match/graph-matcher';
import { compareText } from '../../text/fold';
import { scoreOf } from './score';
import { spell } from './spelling';
import { isWrittenAsAcronym, type Candidate, type Sighting, type Tally } from './tally';
import { keyOf } from './words';

export const FEWEST_OCCURRENCES = 3;

export interface DiscoveredTerm {
  name: string;
  aliases: string[];
  example: Sighting;
}

export function* rankCandidates(tally: Tally, graph: Graph, limit: number): Generator<void, DiscoveredTerm[]> {
  const frequent: [string, Candidate][] = [];
  const inLonger = new Map<string, number>();
  for (const [key, candidate] of tally.candidates) {
    if (candidate.occurrences < FEWEST_OCCURRENCES || (key.length < 3 && !isWrittenAsAcronym(candidate))) continue;
    frequent.push([key, candidate]);
    // In code, most uses of "cargo" may be inside `CargoRepository`. It is still a term of its own.
    const parts = candidate.words.at(-1)!.role && candidate.prose < candidate.count / 2 ? [] : partsOf(candidate);
    for (const part of parts) inLonger.set(part, Math.max(inLonger.get(part) ?? 0, candidate.count));
    yield;
  }
  const scored: { key: string; candidate: Candidate; score: number }[] = [];
  for (const [key, candidate] of frequent) {
    const score = scoreOf(candidate, inLonger.get(key) ?? 0, tally);
    if (score > 0) scored.push({ key, candidate, score });
    yield;
  }
  scored.sort((a, b) => b.score - a.score || compareText(a.key, b.key));

  const ignored = new Set(graph.ignoredTerms.map((term) => keyOf(tally.reader.wordsOfText(term))));
  const families = new Set<string>();
  const suggestions: DiscoveredTerm[] = [];
  for (const { key, candidate } of scored) {
    if (suggestions.length >= limit) break;
    // One of "hydrate", "hydrated" and "hydration" is enough.
    const family = graph.language.discovery.familyOf(key);
    if (families.has(family)) continue;
    families.add(family);
    const [name, ...aliases] = spell(candidate, tally);
    const isKnown = ignored.has(key) || [name, ...aliases].some((term) => matcherOf(graph).whole(term));
    if (!isKnown) suggestions.push({ name, aliases, example: candidate.example });
    yield;
  }
  return suggestions;
}

function partsOf({ words }: Candidate): string[] {
  return words.length > 1 ? [keyOf(words.slice(1)), keyOf(words.slice(0, -1))] : [];
}
