/** A block as a reader sees it, for a sentence that is to stand alone. */
import type { Block } from '../../documents/structure';
import { NOT_WORDS } from '../../language/language';
import type { Analysis } from '../../match/analysis';
import { overlapping, subtract, type Span } from '../../text/span';

/** A placeholder for the full stop of an abbreviation, while the text is split into sentences. */
const KEPT_STOP = '\ue000';
const ABBREVIATION = /\b(?:\p{L}\.\p{L}|vs|cf|incl|approx)\./giu;
const SENTENCE_END = /(?<=[.!?]["”’)]?)\s+(?!\p{Ll}{1,3}\s)/u;
/** The package and class before a name, as in `java.util.List#add`. */
const QUALIFIER = /(?:[\w.]*[.#](?=\w))?/.source;
/** What a link leads to, when a label follows it. */
const TARGET = /(?:[^\s{}]+\s+(?=[^{}]+\}))?/.source;
/** Each is replaced by its first group. They are tags of Javadoc and of C#, a link, code, an HTML tag and emphasis. */
const COMMENT_MARKS = [
  new RegExp(String.raw`\{@(?:link|linkplain|code|literal)\s+${TARGET}${QUALIFIER}([^{}]+)\}`, 'g'),
  /<(?:see|paramref|typeparamref) \w+="(?:\w:)?(?:[\w.]*\.)?([^"]+)" ?\/>/g,
  /\[([^[\]]+)\](?:\([^\s()]*\))?/g,
  /(?::\w+:)?`+~?([^`]+)`+/g,
  /<\/?(?:a|b|c|i|em|strong|code|tt|summary)(?: [^<>]*)?>()/gi,
  /\*{1,2}(\S[^*]*)\*{1,2}/g,
];
/** Where the opening paragraph of a comment ends. */
const COMMENT_BREAK = /\n\s*\n|<\/?(?:p|ul|ol|pre|br|para|remarks|param|returns)\b|\n\s*[@:]\w/i;
const LEFT_OVER_MARKUP = new RegExp(`[{}<>|\\\\\`*${NOT_WORDS}]|://|\\]\\(|&#?\\w+;|^[^\\p{L}$"“]`, 'u');

/** The block's sentences, or those of a comment's opening paragraph. A sentence whose markup cannot be removed is empty. */
export function plainSentencesOf(analysis: Analysis, block: Block): string[] {
  const markup = block.isComment ? undefined : analysis.format?.markup;
  const written = analysis.prose.slice(block.start, block.end);
  const plain = markup ? markup.plainText(withoutTemplates(analysis, block)) : plainComment(written);
  return plain
    .replace(/\s+/g, ' ')
    .trim()
    .replace(ABBREVIATION, (short) => short.replaceAll('.', KEPT_STOP))
    .split(SENTENCE_END)
    .map((sentence) => (LEFT_OVER_MARKUP.test(sentence) ? '' : sentence.replaceAll(KEPT_STOP, '.')));
}

/** Marks each template tag and formula, so that a sentence with one is dropped. We cannot know what it would show. */
function withoutTemplates({ prose, structure }: Analysis, block: Block): string {
  const isTemplate = ({ start, end }: Span): boolean => /^\s*(?:\{|\$[^]*\$)/.test(prose.slice(start, end));
  const holes = subtract(block, [...block.runs, ...overlapping(structure.codeSpans, block)]).filter(isTemplate);
  const edges = [block.start, ...holes.flatMap(({ start, end }) => [start, end]), block.end];
  return Array.from({ length: holes.length + 1 }, (_, at) => prose.slice(edges[2 * at], edges[2 * at + 1])).join(
    NOT_WORDS,
  );
}

function plainComment(written: string): string {
  const opening = written.replace(/^[\s*/]*(?:<summary>|<p>)?\s*/i, '').split(COMMENT_BREAK, 1)[0]!;
  return COMMENT_MARKS.reduce((text, marks) => text.replace(marks, '$1'), opening);
}
