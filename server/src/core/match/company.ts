/** An everyday word has other senses than the glossary's, and only the words around it tell them apart. */
import type { Concept } from '../glossary/concept';
import type { Place } from '../language/language';
import { hasCjk } from '../text/cjk';
import { hasCapital } from '../text/fold';
import { overlapping } from '../text/span';
import type { Analysis } from './analysis';
import { cluesTo, commonCluesOf } from './definitions';
import type { Mention } from './mentions';

/** A note no longer than this has no room for clues, and is about whatever it mentions. */
const SHORT_NOTE = 800;
/** A definition of one line has no more clues than this, and a page may well use none of them. */
const ONE_LINE = 12;
/** How many characters on each side of a word, within its paragraph, are searched for clues. */
const REACH = 120;
/** A single clue may be there by chance. */
const CLUES_NEEDED = 2;
/** A page that mentions a concept this often is about it. */
const SUBJECT = { mentions: 10, charactersEach: 200 };

const knownCounts = new WeakMap<Analysis, Map<Concept, number>>();

/** Whether the glossary's sense is the likely one. It is assumed if the concept has little or no definition. */
export function keepsItsCompany(mention: Mention, place: Place, analysis: Analysis): boolean {
  const { graph } = analysis;
  const { concept } = mention.terms[0]!;
  if (analysis.text.length <= SHORT_NOTE || cluesTo(concept, graph).size <= ONE_LINE) return true;
  // The name of a topic is meant in its broad, everyday sense.
  if (concept.topicTerms.length > 0 || isSubjectOfPage(concept, analysis)) return true;
  // A word that many of the glossary's definitions use is the project's own.
  if (commonCluesOf(graph).has(concept)) return true;
  return relatedTermsNear(mention, analysis) + wordsOfDefinitionNear(concept, place, analysis) >= CLUES_NEEDED;
}

function isSubjectOfPage(concept: Concept, analysis: Analysis): boolean {
  let counts = knownCounts.get(analysis);
  if (!counts) {
    knownCounts.set(analysis, (counts = new Map<Concept, number>()));
    for (const { terms } of analysis.mentions)
      for (const term of terms) counts.set(term.concept, (counts.get(term.concept) ?? 0) + 1);
  }
  return counts.get(concept)! >= Math.max(SUBJECT.mentions, analysis.text.length / SUBJECT.charactersEach);
}

/** How many concepts are near that define this one, or are defined by it. */
function relatedTermsNear({ terms, block, start, end }: Mention, { graph, mentions, prose }: Analysis): number {
  const { concept } = terms[0]!;
  const nearby = { start: Math.max(block!.start, start - REACH), end: Math.min(block!.end, end + REACH) };
  const related = overlapping(mentions, nearby).flatMap((mention) => {
    const other = mention.terms[0]!.concept;
    // The project's own name is everywhere, and so is no clue.
    if (hasCapital(prose.slice(mention.start + 1, mention.end)) && commonCluesOf(graph).has(other)) return [];
    return cluesTo(concept, graph).has(other) || cluesTo(other, graph).has(concept) ? [other] : [];
  });
  return new Set(related).size;
}

function wordsOfDefinitionNear(concept: Concept, { text, start, end }: Place, { graph, language }: Analysis): number {
  const around = language.lowerCase(`${text.substring(start - REACH, start)} ${text.slice(end, end + REACH)}`);
  const common = commonCluesOf(graph);
  return [...cluesTo(concept, graph)].filter(
    (clue) => typeof clue === 'string' && !common.has(clue) && hasWordFrom(clue, around),
  ).length;
}

function hasWordFrom(stem: string, text: string): boolean {
  for (let at = text.indexOf(stem); at >= 0; at = text.indexOf(stem, at + 1))
    if (hasCjk(stem) || !/[\p{sc=Latin}\p{sc=Cyrillic}]/u.test(text[at - 1] ?? '')) return true;
  return false;
}
