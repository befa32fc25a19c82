import type { Term } from '../../glossary/concept';
import type { Language } from '../../language/language';
import type { Analysis } from '../../match/analysis';
import type { Mention } from '../../match/mentions';
import { mayBeProperName } from '../../match/strength';
import { hasCapital, termKey } from '../../text/fold';
import { lineAround } from '../../text/lines';

const REACH = 120;
const SENTENCE_END = /[.!?]\s/;
/** After a comment's mark: an assignment, a call or an import, or an end that only a statement has. */
const LOOKS_LIKE_CODE =
  /^\s*(?:\/[/*]+|[#*]+|--)(?:.{0,200}?(?:\w ?[-+:]?=[ >\w]|\w\((?!s\)))|\s*import\s|.{0,200}[;{]\s*$)/;

/** Whether a mention in prose is a plain use of one concept, so that its name can take its place unwatched. */
export function isSurelyMeant(analysis: Analysis, mention: Mention): boolean {
  const { start, end, terms, clear } = mention;
  const { language } = analysis;
  const [term, block] = [terms[0]!, mention.block!];
  if (!clear || terms.length > 1 || mayBeProperName(term, mention, analysis.text, block, language)) return false;
  const before = analysis.text
    .slice(Math.max(block.start, start - REACH), start)
    .split(SENTENCE_END)
    .at(-1)!;
  const after = analysis.text.slice(end, Math.min(block.end, end + REACH)).split(SENTENCE_END)[0]!;
  // "An option with a flag" tells the two apart.
  const words = (text: string): string => ` ${termKey(text).replace(/[^\p{L}\p{N}]+/gu, ' ')}`;
  const isBesideName = [before, after].some((side) => words(side).includes(words(term.concept.name)));
  if (isBesideName || isSpokenOf(before, after, language) || mayBeMisread(term, before, language)) return false;
  return !mayBeCode(analysis, mention, term);
}

/** A line of code in a comment, or a name that has lost its backticks: `http2` where the team avoids "HTTP2". */
function mayBeCode(analysis: Analysis, mention: Mention, term: Term): boolean {
  const written = analysis.slice(mention);
  const isComment = analysis.format?.code !== undefined;
  if (isComment && LOOKS_LIKE_CODE.test(analysis.slice(lineAround(analysis.text, mention.start)))) return true;
  if (hasCapital(written) || !/^\w+$/.test(written)) return false;
  if (hasCapital(term.text.slice(1))) return true;
  return !analysis.language.isDictionaryWord(written) && namesIn(analysis).has(written);
}

const names = new WeakMap<Analysis, Set<string>>();

function namesIn(analysis: Analysis): Set<string> {
  const { code, codeSpans, codeBlocks } = analysis.structure;
  const all = (): string[] =>
    [...code, ...codeSpans, ...codeBlocks].flatMap((span) => analysis.slice(span).split(/\W+/));
  if (!names.has(analysis)) names.set(analysis, new Set(all()));
  return names.get(analysis)!;
}

/** The word itself is the subject: `never say "flag"`, or "sometimes called flags". */
function isSpokenOf(before: string, after: string, language: Language): boolean {
  const isQuoted = /["“'‘«]$/.test(before) && /^[,.]?["”'’»]/.test(after);
  return isQuoted || language.usage.isIntroducedAsName(before);
}

/** "to master Rust" is a verb, and "the error log in the console" is no "log in". */
function mayBeMisread({ key }: Term, before: string, language: Language): boolean {
  const words = key.split(' ');
  return words.length > 1
    ? language.isFunctionWord(words.at(-1)!)
    : language.isDictionaryWord(key) && language.usage.mayBeInfinitive(before);
}
