import type { Graph } from '../glossary/graph';
import { termsOf } from '../glossary/terms';
import { matcherOf } from '../match/graph-matcher';
import { escapeRegExp } from '../text/escapes';
import type { Requirement } from './query';

const WORD = '[\\p{Script=Latin}\\p{Script=Greek}\\p{Script=Cyrillic}\\p{N}]';

/** A file must hold the term as whole words, or else a true synonym of it. A topic's other terms do not stand in. */
export function wholeTerm(term: string, graph: Graph): Requirement {
  const synonyms = (matcherOf(graph).whole(term)?.terms ?? [])
    .flatMap(({ kind, concept }) => (kind === 'topic' ? [] : termsOf(concept)))
    .flatMap(({ kind, text }) => (kind === 'topic' ? [] : text));
  const { pluralsOf, singularOfName } = graph.language;
  const singular = graph.named(term) && singularOfName(term);
  const forms = [term, singular ?? term, ...synonyms].flatMap((text) => [text, ...pluralsOf(text)]);
  const text = [...new Set(forms)].map(patternOf).join('|');
  return { start: 0, end: 0, text, regex: true, pattern: new RegExp(text, 'giu') };
}

function patternOf(form: string): string {
  const before = new RegExp(`^${WORD}`, 'u').test(form) ? `(?<!${WORD})` : '';
  const after = new RegExp(`${WORD}$`, 'u').test(form) ? `(?!${WORD})` : '';
  return before + escapeRegExp(form).replace(/(?<=\w)[-_](?=\w)|\s+/g, '[\\s_-]+') + after;
}
