import type { Analysis } from '../../match/analysis';
import { splitIdentifier } from '../../match/identifiers';
import { capitalize, hasCapital } from '../../text/fold';
import { MOST_COMPLETIONS, type Completion } from './item';
import { isOffered } from './phrases';
import { termIndexOf } from './term-index';

/** Finishes a name with a concept's name or true synonym, in the case style that the name is being typed in. */
export function completeIdentifier({ text, graph, format, path = '' }: Analysis, offset: number): Completion[] {
  const hyphens = format?.code?.kebabCase;
  const typed =
    (hyphens ? /\p{L}[\p{L}\d_-]*$/u : /[\p{L}_$][\p{L}\d_$]*$/u).exec(
      text.slice(Math.max(0, offset - 80), offset),
    )?.[0] ?? '';
  const parts = splitIdentifier(typed);
  const separator =
    /(?<=[\p{L}\d])[_-]/u.exec(typed)?.[0] ?? usualSeparator(typed, format?.code?.separatorIn(path) ?? '');
  const completions = new Map<string, Completion>();
  for (const [first, { start }] of parts.entries()) {
    const words = parts.slice(first).map((part) => typed.slice(part.start, part.end).toLowerCase());
    const prefix = words.join(' ') + (/[_-]$/.test(typed) ? ' ' : '');
    // In code Enter accepts a completion, so a word that may be finished (`script: build`) gets none.
    if (prefix.length < 3 || completions.size > 0 || graph.language.isDictionaryWord(prefix)) continue;
    for (const term of termIndexOf(graph).startingWith(prefix)) {
      if (completions.size >= MOST_COMPLETIONS || !term.key.startsWith(prefix)) break;
      if (term.kind === 'topic' || !/^[\p{L}\d ]+$/u.test(term.key) || !isOffered(term, graph)) continue;
      if (!prefix.includes(' ') && `${term.key} `.startsWith(`${prefix} `)) continue;
      const termWords = splitIdentifier(term.text).map((part) => term.text.slice(part.start, part.end).toLowerCase());
      const label = typed.slice(0, start) + inStyle(termWords, typed.slice(start), separator);
      if (label === typed || completions.has(label)) continue;
      completions.set(label, {
        start: offset - typed.length,
        end: offset,
        kind: 'identifier',
        label,
        text: label,
        concept: term.concept,
      });
    }
  }
  return [...completions.values()];
}

/** What joins words when the letters typed so far do not show it. */
function usualSeparator(typed: string, inLowerCase: string): string {
  if (!/\p{Ll}/u.test(typed)) return '_';
  return hasCapital(typed) ? '' : inLowerCase;
}

function inStyle(words: string[], typed: string, separator: string): string {
  if (!/\p{Ll}/u.test(typed)) return words.join(separator).toUpperCase();
  const startsWithCapital = hasCapital(typed[0]!);
  return words
    .map((word, index) => (startsWithCapital || (index > 0 && separator === '') ? capitalize(word) : word))
    .join(separator);
}
