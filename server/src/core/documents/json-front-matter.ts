/** Front matter in JSON. Hugo's is an object; Hexo's has no braces, ends in `;;;` and need not start with it. */
import type { Span } from '../text/span';

const OPENING = /^\uFEFF?(?:;;;\s*)?(\{\s*)?"[^"\n]*"\s*:/;
/** A string ends with its line at the latest, so a stray quote costs one search. */
const TOKEN = /"(?:[^"\\\n]|\\.)*"?|[{}[\]:]|^;;;/gm;

interface Token extends Span {
  written: string;
  /** 0 for the page's own keys and values, and negative once the object has closed. */
  depth: number;
}

export function opensWithJson(text: string): boolean {
  return OPENING.test(text);
}

export function endOfJson(text: string): number | undefined {
  for (const { written, start, end, depth } of tokensOf(text)) {
    if (depth < 0) return /^[ \t]*(?:[\r\n]|$)/.test(text.slice(end)) && written === '}' ? end : undefined;
    if (written === ';;;' && start > 0) return end;
  }
  return undefined;
}

/** The page's own values that are strings, without their quotes. */
export function jsonStrings(frontMatter: string): (Span & { key: string })[] {
  const tokens = [...tokensOf(frontMatter)];
  return tokens.flatMap(({ written, start, end, depth }, index) =>
    depth === 0 && /^".*"$/.test(written) && tokens[index - 1]?.written === ':' && tokens[index + 1]?.written !== ':'
      ? [{ key: tokens[index - 2]?.written.slice(1, -1) ?? '', start: start + 1, end: end - 1 }]
      : [],
  );
}

function* tokensOf(text: string): Generator<Token> {
  const opening = OPENING.exec(text);
  if (!opening) return;
  let depth = opening[1] ? -1 : 0;
  for (const { 0: written, index } of text.matchAll(TOKEN)) {
    if (written === '{' || written === '[') depth++;
    else if (written === '}' || written === ']') depth--;
    yield { written, start: index, end: index + written.length, depth };
  }
}
