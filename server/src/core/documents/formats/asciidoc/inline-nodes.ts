/** Finds the inline markup of one block. As in Asciidoctor, each rule searches the text that the earlier rules left. */
import { isWordAt } from '../../../text/characters';
import { blanked, shifted, type Span } from '../../../text/span';
import { addressesIn } from '../../not-prose';
import { attributesIn } from './attribute-list';
import { inlineRules, type InlineKind, type InlineRule } from './inline-rules';

/** Nodes may nest, and may even cross. */
export interface InlineNode extends Span {
  kind: InlineKind;
  /** The part of it that is shown. */
  words?: Span;
  target?: Span;
  /** Whether it has a `[role]` before it, which may make it a name or a command. */
  hasRole?: boolean;
}

/** A quick test, since most sentences have no markup. */
const MAY_HOLD_MARKUP = /[*_`#^~+$[{(&<>'@]|--|\.\.\.|:\/\/|www\./;
/** Replaces markup that has been read. It is neither a letter nor a space. */
const READ = '\x01';

/** The inline markup of `source`, in order of position, with an outer node before those inside it. */
export function inlineNodes(source: string): InlineNode[] {
  if (!MAY_HOLD_MARKUP.test(source)) return [];
  const nodes: InlineNode[] = [];
  let text = source;
  for (const rule of inlineRules()) {
    if (!text.includes(rule.hint)) continue;
    const marks = find(rule, text, nodes);
    // A curly quote becomes an entity, after which no constrained mark opens.
    if (marks.length > 0)
      text = blanked(text, { start: 0, end: text.length }, marks, rule.kind === 'quotation' ? ';' : READ);
  }
  for (const address of addressesIn(text, 0)) {
    const length = `${text.slice(address.start, address.end)}${READ}`.indexOf(READ);
    // Markup in an address cuts it short. If more than punctuation follows, that is still not prose.
    const isCut = /^\p{P}*$/u.test(text.slice(address.start + length, address.end).replaceAll(READ, ''));
    nodes.push({ kind: 'address', start: address.start, end: isCut ? address.start + length : address.end });
  }
  return nodes.sort((a, b) => a.start - b.start || b.end - a.end);
}

/** Adds the rule's nodes, and returns what later rules must not see. */
function find(rule: InlineRule, text: string, nodes: InlineNode[]): Span[] {
  const { kind, opener, quote } = rule;
  const isPassedThrough = kind === 'literal' || kind === 'raw' || kind === 'formula';
  const marks: Span[] = [];
  opener.lastIndex = 0;
  for (let done = 0, open = opener.exec(text); open; open = opener.exec(text)) {
    const from = opener.lastIndex;
    const close = closerAfter(rule, text, open);
    // If this opener has no closer, no later one has either.
    if (close === null) break;
    const start = quote ? roleStart(text, done, open.index, quote === 'constrained') : open.index;
    const end = (done = opener.lastIndex = close?.end ?? from);
    if (text[start - 1] === '\\') {
      const isProse = (quote && !isPassedThrough) || kind === 'punctuation';
      nodes.push({ kind: isProse ? 'span' : 'literal', start: start - 1, end, words: { start, end } });
      if (!isProse) marks.push({ start, end });
      continue;
    }
    const node: InlineNode = { kind, start, end };
    if (start < open.index) node.hasRole = true;
    if (open[1] !== undefined) node.target = { start: from - 1 - open[1].length, end: from - 1 };
    if (close) readInside(node, text, { start: from, end: close.start });
    nodes.push(node);
    const { words } = node;
    if (words && !isPassedThrough) marks.push({ start, end: words.start }, { start: words.end, end });
    else if (close || kind === 'hidden') marks.push({ start, end });
  }
  return marks;
}

/** The closer for an opener. Null if it is missing, and undefined if the rule needs none. */
function closerAfter(
  { closer, quote, endsAsItOpens }: InlineRule,
  text: string,
  open: RegExpExecArray,
): Span | null | undefined {
  const from = open.index + open[0].length;
  if (endsAsItOpens) {
    const start = text.indexOf(open[0], from);
    return start < 0 ? null : { start, end: start + open[0].length };
  }
  if (!closer) return undefined;
  closer.lastIndex = from + Number(quote !== undefined);
  const found = closer.exec(text);
  return found && { start: found.index, end: closer.lastIndex };
}

/** The start of the `[role]` before a mark, or of the mark itself if it has no role. */
function roleStart(text: string, from: number, mark: number, needsEdge: boolean): number {
  if (text[mark - 1] !== ']') return mark;
  let start = mark;
  for (let at = mark - 2; at >= from && text[at] !== ']'; at--) {
    const hasEdge = at === 0 || !(isWordAt(text, at - 1) || '_;:}<>&'.includes(text[at - 1]!));
    if (text[at] === '[' && at < mark - 2 && (hasEdge || !needsEdge)) start = at;
  }
  return start;
}

function readInside(node: InlineNode, text: string, inside: Span): void {
  const written = text.slice(inside.start, inside.end);
  if (node.kind === 'hidden') return;
  if (node.kind === 'xref' && !node.target) {
    const [, id = '', gap = ''] = /^([^,]*)(,\s*)?/.exec(written)!;
    node.target = { start: inside.start, end: inside.start + id.length };
    node.words = { start: node.target.end + gap.length, end: inside.end };
  } else if (node.kind === 'image' || ((node.kind === 'link' || node.kind === 'xref') && written.includes('='))) {
    const attributes = attributesIn(written);
    const shown = attributes.find(({ name }, place) => name === 'alt' || (place === 0 && !name));
    const { start, end } = shown ?? { start: 0, end: 0 };
    node.words = shifted({ start, end }, inside.start);
  } else node.words = inside;
  // A final caret means "open in a new window", and is not shown.
  if (node.kind === 'link' && text[node.words.end - 1] === '^') node.words = { ...node.words, end: node.words.end - 1 };
}
