/** A run of a paragraph as its reader sees it, with the markup gone. */
export interface InlinePiece {
  text: string;
  isCode?: boolean;
}

/** A sticky pattern, and a function that reads its match. The function returns undefined if the match is only text. */
export type InlineRule<Context> = [
  pattern: RegExp,
  read: (found: RegExpExecArray, context: Context) => InlinePiece[] | undefined,
];

/** Splits a text into pieces, by trying the rules in order wherever the global pattern `starts` matches. */
export function readInline<Context>(
  text: string,
  starts: RegExp,
  rules: readonly InlineRule<Context>[],
  context: Context,
): InlinePiece[] {
  const pieces: InlinePiece[] = [];
  let done = 0;
  for (const { index } of text.matchAll(starts)) {
    if (index < done) continue;
    for (const [pattern, read] of rules) {
      pattern.lastIndex = index;
      const found = pattern.exec(text);
      const inner = found && read(found, context);
      if (!inner) continue;
      pieces.push({ text: text.slice(done, index) }, ...inner);
      done = index + found[0].length;
      break;
    }
  }
  return [...pieces, { text: text.slice(done) }];
}

export function wordsOf(pieces: readonly InlinePiece[]): string {
  return pieces
    .map(({ text }) => text)
    .join('')
    .replace(/\s+/g, ' ')
    .trim();
}
