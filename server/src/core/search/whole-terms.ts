import type { Graph } from '../glossary/graph';
import { termsOf } from '../glossary/terms';
import { matcherOf } from '../match/graph-matcher';
import { escapeRegExp } from '../text/escapes';
import { literal, type Requirement } from './query';
import type { SearchIndex } from './search-index';
import { termPhrase } from './term-phrase';
import { isUnspaced } from './tokens';

const WORD = '[\\p{Script=Latin}\\p{Script=Greek}\\p{Script=Cyrillic}\\p{N}]';

/** A requirement that a file has the term, or a true synonym, as whole words. A topic's other terms do not count. */
export function wholeTerm(term: string, graph: Graph, index?: SearchIndex): Requirement {
  const synonyms = (matcherOf(graph).whole(term)?.terms ?? [])
    .flatMap(({ kind, concept }) => (kind === 'topic' ? [] : termsOf(concept)))
    .flatMap(({ kind, text }) => (kind === 'topic' ? [] : text));
  const { pluralsOf, singularOfName } = graph.language;
  const singular = graph.named(term) && singularOfName(term);
  const forms = [term, singular ?? term, ...synonyms].flatMap((text) => [text, ...pluralsOf(text)]);
  const inflected = index ? [term, ...synonyms].flatMap((one) => inflectedPatternOf(one, index, graph)) : [];
  const text = [...[...new Set(forms)].map(patternOf), ...inflected].join('|');
  return { start: 0, end: 0, text, regex: true, pattern: new RegExp(text, 'giu') };
}

/** The forms that its words have in the index, in the languages that inflect every word. */
function inflectedPatternOf(term: string, index: SearchIndex, graph: Graph): string[] {
  const languages = index.languages.filter(({ inflection }) => inflection);
  const slots = isUnspaced(term) ? [] : termPhrase(index, term, graph.language, languages);
  if (slots.length === 0 || slots.some(({ ids }) => ids.length === 0)) return [];
  const words = slots.map(({ ids }) => ids.map((id) => literal(index.words.spellingOf(id)).pattern.source).join('|'));
  return [`(?<!${WORD})(?:${words.join(")[\\s_'’-]+(?:")})(?!${WORD})`];
}

function patternOf(form: string): string {
  const before = new RegExp(`^${WORD}`, 'u').test(form) ? `(?<!${WORD})` : '';
  const after = new RegExp(`${WORD}$`, 'u').test(form) ? `(?!${WORD})` : '';
  return before + escapeRegExp(form).replace(/(?<=\w)[-_](?=\w)|\s+/g, '[\\s_-]+') + after;
}
