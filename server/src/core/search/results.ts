import { wholeBlock } from '../documents/structure';
import type { Concept } from '../glossary/concept';
import type { Graph } from '../glossary/graph';
import { matcherOf } from '../match/graph-matcher';
import { strengthOf } from '../match/strength';
import type { Span } from '../text/span';
import { ENOUGH_SIGNS, isEveryday, isMeantIn } from './concept-scores';
import { titleOf } from './fields';
import type { Hit } from './hits';
import type { RankedFile } from './rank';
import type { IndexEntry } from './search-index';
import { snippetsOf, type Snippet } from './snippets';

/** A result as plain data. */
export interface FoundFile {
  path: string;
  title: string;
  score: number;
  why: string;
  concepts: string[];
  snippets: Snippet[];
}

const MOST_CONCEPTS = 5;
/** A file's concepts are taken from this many characters at its start. */
const SAMPLE_LENGTH = 1 << 13;

/** Each file's title and concepts are cached, since the same files are shown with each typed letter. */
const outlines = new WeakMap<IndexEntry, { graph: Graph; title: string; concepts: Concept[] }>();

export function describe(file: RankedFile, text: string, hits: Hit[], graph: Graph): FoundFile {
  let outline = outlines.get(file.entry);
  if (outline?.graph !== graph) {
    const concepts = conceptsIn(text.slice(0, SAMPLE_LENGTH), graph.inLanguage(file.entry.language))
      .filter((concept) => isMeantIn(concept, file.path))
      .slice(0, MOST_CONCEPTS);
    outlines.set(file.entry, (outline = { graph, title: titleOf(file.name, text), concepts }));
  }
  const sought = file.concepts();
  const concepts = [...new Set([...sought, ...outline.concepts])];
  return {
    path: file.path,
    title: outline.title,
    score: file.score,
    why: file.why(),
    concepts: concepts.slice(0, Math.max(MOST_CONCEPTS, sought.length)).map((one) => graph.titleOf(one)),
    snippets: snippetsOf(text, hits),
  };
}

/** The clear mentions in a snippet of a file, each with the concept to link it to. */
export function linkedTerms(preview: string, graph: Graph, path: string): (Span & { concept: Concept })[] {
  const line = wholeBlock(preview);
  return matcherOf(graph)
    .find(preview)
    .flatMap((match) => {
      const meant = match.terms.filter(({ concept }) => isMeantIn(concept, path));
      const scopedFirst = meant.sort((a, b) => Number(!a.concept.holdsIn) - Number(!b.concept.holdsIn));
      const term = scopedFirst.find((candidate) => strengthOf(candidate, match, preview, line, graph) === 'clear');
      return term ? { start: match.start, end: match.end, concept: term.concept } : [];
    });
}

/** The concepts that a text mentions, the most mentioned first. */
function conceptsIn(text: string, graph: Graph): Concept[] {
  const tallies = new Map<Concept, { count: number; everyday: Set<string> }>();
  for (const { terms } of matcherOf(graph).find(text)) {
    for (const term of terms) {
      const tally = tallies.get(term.concept) ?? { count: 0, everyday: new Set() };
      tallies.set(term.concept, tally);
      if (isEveryday(term, graph.language)) tally.everyday.add(term.text);
      else tally.count++;
    }
  }
  return [...tallies]
    .filter(([, { count, everyday }]) => count > 0 || everyday.size >= ENOUGH_SIGNS)
    .sort(([, a], [, b]) => b.count - a.count)
    .map(([concept]) => concept);
}
