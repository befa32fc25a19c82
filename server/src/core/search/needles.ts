import type { Graph } from '../glossary/graph';
import type { Language } from '../language/language';
import { overlaps } from '../text/span';
import type { Query } from './query';
import { queryConcepts } from './query-concepts';

const MOST_NEEDLES = 2;
/** These rank above all `wordRarity` levels: a word in no dictionary, a phrase of the glossary, and a name in code. */
const JARGON = 70;
const PHRASE = 80;
const CODE = 90;

/** The most specific terms of a query, best first, for a service that matches one string at a time. */
export function needlesOf(query: Query, graph: Graph): { text: string; regex: boolean }[] {
  if (query.required.length) return query.required.slice(0, MOST_NEEDLES).map(({ text, regex }) => ({ text, regex }));
  const phrases = queryConcepts(query, graph)
    .mentions.map((span) => ({ ...span, text: query.source.slice(span.start, span.end), specificity: PHRASE }))
    .filter(({ text }) => /\s/.test(text));
  const words = [...query.words.matchAll(/\S+/g)]
    .filter(({ index, 0: text }) => !phrases.some((span) => overlaps(span, { start: index, end: index + text.length })))
    .map(([word]) => word.replace(/^[('"‘]+(?=[\p{L}\p{N}$@])|(?<=[\p{L}\p{N})])[,.;:!?'"’]+$/gu, ''))
    .filter((text) => /[\p{L}\p{N}]/u.test(text) && !graph.language.isFunctionWord(text.toLowerCase()))
    .map((text) => ({ text, specificity: specificityOf(text, graph.language) }));
  const best = [...phrases, ...words].sort((a, b) => b.specificity - a.specificity || b.text.length - a.text.length);
  const texts = new Set(best.length ? best.map(({ text }) => text) : [query.text]);
  return [...texts].slice(0, MOST_NEEDLES).map((text) => ({ text, regex: false }));
}

function specificityOf(word: string, language: Language): number {
  return /[^\p{L}\p{N}'’-]|\p{Ll}\p{Lu}/u.test(word) ? CODE : (language.wordRarity(word.toLowerCase()) ?? JARGON);
}
