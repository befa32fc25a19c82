/** An everyday word has other senses than the glossary's, and only the words around it tell them apart. */
import type { Concept } from '../glossary/concept';
import type { Place } from '../language/language';
import { hasCjk } from '../text/cjk';
import { hasCapital } from '../text/fold';
import { overlapping } from '../text/span';
import type { Analysis } from './analysis';
import { cluesTo, commonCluesOf } from './definitions';
import type { Mention } from './mentions';

/** How many characters on each side of a word, within its paragraph, say something of it. */
const REACH = 200;
/** One word of a definition may stand there by chance. */
const WORDS_NEEDED = 2;
/** A page that mentions a concept this often is about it. */
const MENTIONS_OF_A_SUBJECT = 10;

const knownCounts = new WeakMap<Analysis, Map<Concept, number>>();

/** Whether the glossary's sense is the likely one. With no definition, nothing speaks against it. */
export function keepsItsCompany(mention: Mention, place: Place, analysis: Analysis): boolean {
  const { concept } = mention.terms[0]!;
  if (!concept.description || mentionsOf(concept, analysis) >= MENTIONS_OF_A_SUBJECT) return true;
  // A word by which the glossary defines much else is the project's own.
  if (commonCluesOf(analysis.graph).has(concept)) return true;
  return hasRelatedTerm(mention, analysis) || hasWordsOfDefinition(concept, place, analysis);
}

function mentionsOf(concept: Concept, analysis: Analysis): number {
  let counts = knownCounts.get(analysis);
  if (!counts) {
    knownCounts.set(analysis, (counts = new Map<Concept, number>()));
    for (const { terms } of analysis.mentions)
      for (const term of terms) counts.set(term.concept, (counts.get(term.concept) ?? 0) + 1);
  }
  return counts.get(concept) ?? 0;
}

/** Whether a term is near that defines this one, or is defined by it. */
function hasRelatedTerm({ terms, block, start, end }: Mention, { graph, mentions, prose }: Analysis): boolean {
  const { concept } = terms[0]!;
  const nearby = { start: Math.max(block!.start, start - REACH), end: Math.min(block!.end, end + REACH) };
  return overlapping(mentions, nearby).some((mention) => {
    const other = mention.terms[0]!.concept;
    // The project's own name is everywhere, and shows nothing.
    if (hasCapital(prose.slice(mention.start + 1, mention.end)) && commonCluesOf(graph).has(other)) return false;
    return cluesTo(concept, graph).has(other) || cluesTo(other, graph).has(concept);
  });
}

function hasWordsOfDefinition(concept: Concept, { text, start, end }: Place, { graph, language }: Analysis): boolean {
  const around = language.lowerCase(`${text.substring(start - REACH, start)} ${text.slice(end, end + REACH)}`);
  const common = commonCluesOf(graph);
  const stems = [...cluesTo(concept, graph)].filter(
    (clue): clue is string => typeof clue === 'string' && !common.has(clue),
  );
  const found = stems.filter((stem) => hasWordFrom(stem, around)).length;
  return found >= (stems.length > WORDS_NEEDED ? WORDS_NEEDED : 1);
}

function hasWordFrom(stem: string, text: string): boolean {
  for (let at = text.indexOf(stem); at >= 0; at = text.indexOf(stem, at + 1))
    if (hasCjk(stem) || !/[\p{sc=Latin}\p{sc=Cyrillic}]/u.test(text[at - 1] ?? '')) return true;
  return false;
}
