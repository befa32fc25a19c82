import { overlapping, type Edit, type Span } from '../text/span';
import type { TermMatch, TermMatcher } from './term-matcher';

/** The terms in a run, where `R&amp;D` reads as "R&D". No match starts or ends inside such a word. */
export function findInRun(matcher: TermMatcher, text: string, run: Span, escapedWords: Edit[] = []): TermMatch[] {
  const words = overlapping(escapedWords, run);
  if (words.length === 0) return matcher.find(text, run.start, run.end);
  let shown = '';
  /** For each offset in `shown`, the one in `text`. */
  const offsets: (number | undefined)[] = [];
  let done = run.start;
  const copyUpTo = (end: number): void => {
    shown += text.slice(done, end);
    while (done < end) offsets.push(done++);
  };
  for (const word of words) {
    if (word.start < run.start || word.end > run.end) continue;
    copyUpTo(word.start);
    shown += word.text;
    offsets.push(word.start);
    offsets.length = shown.length;
    done = word.end;
  }
  copyUpTo(run.end);
  offsets.push(run.end);
  return matcher.find(shown).flatMap((match) => {
    const [start, end] = [offsets[match.start], offsets[match.end]];
    return start === undefined || end === undefined ? [] : [{ ...match, start, end }];
  });
}
