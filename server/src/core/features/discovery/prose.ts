import { backtickSpansIn } from '../../documents/not-prose';
import type { Block, Structure } from '../../documents/structure';
import { hasCapital } from '../../text/fold';
import { overlapping, subtract, type Span } from '../../text/span';
import { LONGEST_PHRASE, type SourceFile, type Tally } from './tally';
import { isPlural, type Word } from './words';

/** With a sign before it, a name may have dots: `$state.raw`. */
const NAME = /[$@+#]\p{L}[\p{L}\d_.-]{0,40}|\p{L}[\p{L}\d_-]{0,40}/u.source;
/** A name in backticks, perhaps as a call or a tag: `ledger`, `post()`, `$total`. */
const QUOTED_NAME = new RegExp(`^\`+<?(${NAME})(?:\\([^()]*\\))?>?\`+$`, 'du');
const LEGAL_NOTICE = /\bcopyright (?:\(c\)|©|\d{4})|SPDX-License|\blicensed under\b/i;
const BOILERPLATE_LENGTH = 120;

interface Token extends Span {
  words: Word[];
  /** Where it starts and ends with its backticks. */
  outer: Span;
  quoted: boolean;
}

/** Counts the words and phrases of one paragraph, heading or comment. */
export function tallyBlock(tally: Tally, file: SourceFile, structure: Structure, block: Block): void {
  const { text } = file;
  const content = text.slice(block.start, block.end);
  if (isBoilerplate(content, tally.paragraphs, file.isCode)) return;

  const labels = overlapping(structure.links, block).map(({ label }) => label);
  const runs = block.runs
    .filter((run) => !run.isLabel || overlapping(labels, run).length > 0)
    .flatMap((run) =>
      subtract(run, [...overlapping(structure.margins, run), ...overlapping(structure.escapedWords ?? [], run)]),
    );
  const tokens = tokensOf(tally, text, runs, backtickSpansIn(content, block.start));
  const follows = (index: number): boolean => {
    const [before, token] = [tokens[index - 1], tokens[index]];
    if (!before || !token) return false;
    if (token.outer.start === before.outer.end + 1 && text[before.outer.end] === ' ') return true;
    return /^[*_\]]{0,2}\s+[*_[]{0,2}$/.test(text.slice(before.outer.end, token.outer.start));
  };
  const joined = tokens.map((_, index) => follows(index));
  const usable = tokens.map(({ words }) => words.length > 0 && !words.some(({ filler }) => filler));
  const isSentence = block.kind === 'paragraph' && /\p{Ll}{2}/u.test(content);

  tokens.forEach((first, from) => {
    const previous = joined[from] ? tokens[from - 1] : undefined;
    const afterDeterminer =
      previous?.words.length === 1 && tally.language.discovery.precedesNoun(previous.words[0]!.lower);
    const capitalsUnsure = !first.quoted && (!previous || !isSentence);
    const isProperName = !capitalsUnsure && !first.quoted && hasCapital(first.words[0]?.text ?? '');
    let words: Word[] = [];
    for (let to = from; to < from + LONGEST_PHRASE && usable[to] && (to === from || joined[to]); to++) {
      const last = tokens[to]!;
      words = to === from ? last.words : words.concat(last.words);
      const plural = isPlural(words.at(-1)!);
      const endsPhrase = plural || !joined[to + 1] || !usable[to + 1];
      const outer = { start: first.outer.start, end: last.outer.end };
      tally.add(words, {
        file,
        start: first.start,
        end: last.end,
        times: 1,
        prose: true,
        noun: (afterDeterminer && endsPhrase) || (isProperName && (to === from || hasCapital(last.words[0]!.text))),
        highlighted: isHighlighted(text, outer, block),
        quoted: to === from && first.quoted,
        capitalsUnsure,
      });
      // In "invoices carry", the noun phrase has ended.
      if (plural) break;
    }
  });
}

/** Whether it is a legal notice, or a comment or long paragraph that was seen before. Adds it to `seen`. */
export function isBoilerplate(content: string, seen: Set<string>, isComment = false): boolean {
  const mayRepeat = !isComment && content.length < BOILERPLATE_LENGTH;
  return LEGAL_NOTICE.test(content) || (!mayRepeat && seen.size === seen.add(content).size);
}

function tokensOf(tally: Tally, text: string, prose: Span[], codeSpans: Span[]): Token[] {
  const tokens: Token[] = [];
  for (const run of prose) {
    tally.reader.tokens.forEachIn(text, run, ({ length, words }, start) => {
      const span = { start, end: start + length };
      if (codeSpans.length > 0 && overlapping(codeSpans, span).length > 0) return;
      tokens.push({ start: span.start, end: span.end, words, outer: span, quoted: false });
    });
  }
  for (const outer of codeSpans) {
    const found = QUOTED_NAME.exec(text.slice(outer.start, outer.end));
    if (!found) continue;
    const start = outer.start + found.indices![1]![0];
    tokens.push({ start, end: start + found[1]!.length, words: tally.reader.wordsOf(found[1]!), outer, quoted: true });
  }
  return codeSpans.length > 0 ? tokens.sort((a, b) => a.start - b.start) : tokens;
}

function isHighlighted(text: string, { start, end }: Span, block: Block): boolean {
  if (block.kind === 'heading') return start === block.start && end === block.end;
  const before = text[start - 1];
  return before === '[' ? text[end] === ']' : (before === '*' || before === '_') && text[end] === before;
}
