/** Completes a phrase that begins on the line above. An editor accepts only a completion that lies within one line. */
import type { Block, Run } from '../../documents/structure';
import type { Language } from '../../language/language';
import { wordsIn } from '../../match/phrase-words';
import { isWordAt } from '../../text/characters';
import { hasCjk } from '../../text/cjk';
import { termKey } from '../../text/fold';
import { lineAround } from '../../text/lines';
import type { Span } from '../../text/span';
import type { Completion } from './item';
import { isFormOf } from './typed-words';

/** The line break before the cursor's line, with its indent and its quote or comment marks, if words go on across it. */
export function wrapBefore(text: string, block: Block, run: Run, offset: number): (Span & { above: Run }) | undefined {
  const lineStart = lineAround(text, offset).start;
  const above = block.runs.findLast(({ start }) => start < lineStart);
  if (!above || (above !== run && block.runs[block.runs.indexOf(above) + 1] !== run)) return undefined;
  const start = above.start + text.slice(above.start, Math.min(above.end, lineStart)).trimEnd().length;
  const end = wordsIn(text, Math.max(lineStart, run.start), offset)[0]?.start;
  if (end === undefined || !isWordAt(text, start - 1) || hasCjk(text[start - 1]! + text[end]!)) return undefined;
  // Two spaces at the end of a line are a break that the writer means.
  return /^ ?\r?\n[\s>#*/;!%-]*$/.test(text.slice(start, end)) ? { start, end, above } : undefined;
}

/** Keeps the line break where it is: the words above it get an edit of their own. */
export function splitAt(wrap: Span, completion: Completion, text: string, language: Language): Completion {
  if (completion.start >= wrap.end) return completion;
  const written = text.slice(completion.start, wrap.start);
  const typed = termKey(written).split(' ');
  const words = [...completion.text.matchAll(/[^\s-]+/g)];
  const found = words.findIndex(
    ([word], index) => index >= typed.length - 1 && isFormOf(typed.at(-1)!, termKey(word), language),
  );
  const next = words[found < 0 ? typed.length : found + 1];
  if (!next) return { ...completion, start: wrap.end };
  const head = completion.text.slice(0, next.index).trimEnd();
  return {
    ...completion,
    start: wrap.end,
    text: completion.text.slice(next.index),
    above: head === written ? undefined : { start: completion.start, end: wrap.start, text: head },
  };
}
