import type { Term } from '../glossary/concept';
import type { Graph } from '../glossary/graph';
import { byWord } from '../text/by-word';
import { spansOf, type Span } from '../text/span';
import { wholeInName } from './identifier-spellings';
import type { TermMatch } from './term-matcher';

const NAME = String.raw`[\p{L}_$][\p{L}\p{M}\p{Nd}_$]{0,9999}`;
const KEBAB_PART = String.raw`-\p{L}[\p{L}\p{M}\p{Nd}_]{0,999}`;
/** The repeats are bounded, since megabytes of letters would otherwise overflow the stack. */
const IDENTIFIER = new RegExp(`${NAME}(?:${KEBAB_PART}){0,99}`, 'gu');
const PART = new RegExp(
  [
    String.raw`\p{Lu}+s(?!\p{Ll})`, // URLs
    String.raw`\p{Lu}[\p{Lu}\d]*(?![\p{Ll}\d])`, // The HTTP of HTTPServer
    String.raw`\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}\p{M}\d]+`, // Server
    String.raw`\p{Lu}+`,
    String.raw`\$`,
  ].join('|'),
  'gu',
);
/** Longer runs are data, such as hashes, and not names. */
const LONGEST_IDENTIFIER = 100;
const LONGEST_TERM_IN_PARTS = 5;

const finders = new WeakMap<Graph, (name: string) => TermMatch[]>();

/** The names, true synonyms and avoided terms inside the identifiers of a stretch of code. */
export function findInIdentifiers(text: string, graph: Graph, start = 0, end = text.length): TermMatch[] {
  let find = finders.get(graph);
  if (!find) finders.set(graph, (find = byWord((name) => findInName(name, graph))));
  const code = text.slice(start, end);
  const matches: TermMatch[] = [];
  // `matchAll` copies the pattern, which takes longer than searching a short stretch.
  IDENTIFIER.lastIndex = 0;
  for (let found = IDENTIFIER.exec(code); found; found = IDENTIFIER.exec(code)) {
    if (found[0].length > LONGEST_IDENTIFIER) continue;
    const offset = start + found.index;
    for (const match of find(found[0]))
      matches.push({
        start: offset + match.start,
        end: offset + match.end,
        terms: match.terms,
        inflected: match.inflected,
      });
  }
  return matches;
}

/** The words of a name in camel, Pascal, snake or kebab case. */
export function splitIdentifier(name: string): Span[] {
  return spansOf(name, 0, PART);
}

function findInName(name: string, graph: Graph): TermMatch[] {
  const parts = splitIdentifier(name);
  const matches: TermMatch[] = [];
  for (let first = 0; first < parts.length; first++) {
    for (let last = Math.min(parts.length, first + LONGEST_TERM_IN_PARTS) - 1; last >= first; last--) {
      const match = matchParts(name, parts.slice(first, last + 1), graph);
      if (!match) continue;
      matches.push(match);
      first = last;
      break;
    }
  }
  return matches;
}

function matchParts(name: string, parts: Span[], graph: Graph): TermMatch | undefined {
  const words = parts.map((part) => name.slice(part.start, part.end));
  const span = { start: parts[0]!.start, end: parts.at(-1)!.end };
  // `creditNote` is the term "credit note", and `localStorage` the term "localStorage".
  const spellings = [words.join(' '), name.slice(span.start, span.end), words.join(' ').replace(/\d+$/, '')];
  for (const spelling of new Set(spellings)) {
    const match = wholeInName(spelling, graph);
    if (!match) continue;
    // The programming language decides a name's case, so `githubUrl` is no misspelling of GitHub.
    const terms = match.terms
      .map((term) => (term.kind === 'avoided' && graph.preferredTerm(term.concept, term.key)) || term)
      .filter((term) => term.kind !== 'topic' && !isAvoidedOnlyInProse(term, graph));
    if (terms.length > 0) return { ...span, terms, inflected: match.inflected };
  }
  return undefined;
}

/** A team that avoids "via" or "just" means in sentences, and not in names. */
function isAvoidedOnlyInProse(term: Term, { language }: Graph): boolean {
  return term.kind === 'avoided' && language.isFunctionWord(term.key);
}
