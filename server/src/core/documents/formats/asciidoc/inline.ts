/** The words that AsciiDoc's inline markup shows. */
import { decodeEntities } from '../../../text/entities';
import type { Span } from '../../../text/span';
import { wordsOf, type InlinePiece } from '../../inline-piece';
import { inlineNodes, type InlineNode } from './inline-nodes';

/** The text that a reference shows if it has none of its own, by the id of its target. */
export type Labels = ReadonlyMap<string, string>;

/** The attributes that every document has. */
export const CHARACTER_ATTRIBUTES: Record<string, string> = {
  nbsp: ' ',
  sp: ' ',
  empty: '',
  blank: '',
  zwsp: '',
  wj: '',
  apos: "'",
  quot: '"',
  lsquo: '‘',
  rsquo: '’',
  ldquo: '“',
  rdquo: '”',
  deg: '°',
  amp: '&amp;',
  lt: '&lt;',
  gt: '&gt;',
  plus: '&#43;',
  vbar: '&#124;',
  startsb: '&#91;',
  endsb: '&#93;',
  caret: '&#94;',
  asterisk: '&#42;',
  tilde: '&#126;',
  backslash: '&#92;',
  backtick: '&#96;',
  'two-colons': '&#58;&#58;',
  cpp: 'C&#43;&#43;',
  pp: '&#43;&#43;',
};

const SIGNS: Record<string, string> = { '(C)': '©', '(R)': '®', '(TM)': '™' };

/** Markup, and what is shown in its place. */
type Cut = Span & InlinePiece;

/**
 * The pieces of text that the markup shows. The caller must have expanded attributes, since their values depend on the
 * line.
 */
export function asciidocInline(text: string, labels: Labels = new Map()): InlinePiece[] {
  const cuts = inlineNodes(text).flatMap((node) => cutsOf(node, text, labels));
  const pieces: InlinePiece[] = [];
  let done = 0;
  for (const cut of cuts.sort((a, b) => a.start - b.start)) {
    if (cut.start < done) continue;
    pieces.push({ text: text.slice(done, cut.start) }, { text: cut.text, isCode: cut.isCode });
    done = cut.end;
  }
  return [...pieces, { text: text.slice(done) }];
}

export function plainText(markup: string): string {
  return wordsOf(asciidocInline(markup));
}

function cutsOf(node: InlineNode, source: string, labels: Labels): Cut[] {
  const { kind, start, end, words = { start, end } } = node;
  const slice = (span?: Span): string => (span ? source.slice(span.start, span.end) : '');
  const [shown, target] = [slice(words), slice(node.target)];
  const whole = (text: string, isCode?: boolean): Cut[] => [{ start, end, text, isCode }];
  const around = (before = '', after = ''): Cut[] => [
    { start, end: words.start, text: before },
    { start: words.end, end, text: after },
  ];
  switch (kind) {
    case 'address':
    case 'punctuation':
      return [];
    case 'hidden':
    case 'image':
    case 'footnote':
      return whole('');
    case 'literal':
    case 'raw': {
      const isHtml = kind === 'raw' || source.endsWith('+++', words.start);
      return whole(isHtml ? decodeEntities(shown.replace(/<[^<>]*>/g, '')) : shown);
    }
    case 'formula':
      return whole(shown, true);
    case 'code':
      return whole(decodeEntities(shown.replace(/^(\+{1,3})([^]+)\1$/, '$2')), true);
    case 'sign':
      return whole(SIGNS[shown] ?? decodeEntities(shown));
    case 'attribute':
      return whole(attributeAsWords(shown.slice(1, -1)));
    case 'quotation':
      return source[end - 1] === '"' ? around('“', '”') : around('‘', '’');
    case 'control':
      return around(target && shown ? `${target} > ` : target);
    case 'xref':
      return shown.trim() ? around() : whole(labelOf(target, labels));
    case 'link':
    case 'macro':
      return shown && !source.startsWith('glossterm:', start) ? around() : whole(target.replace(/^mailto:/, ''));
    default:
      return around();
  }
}

/** The text of a built-in attribute. For any other we show its name, since only the site's build knows its value. */
function attributeAsWords(name: string): string {
  return Object.hasOwn(CHARACTER_ATTRIBUTES, name) ? decodeEntities(CHARACTER_ATTRIBUTES[name]!) : name;
}

function labelOf(target: string, labels: Labels): string {
  const id = target.replace(/\.adoc#?$/, '').replace(/^.*[#:/]/, '');
  return labels.get(id) ?? id.replace(/[-_]+/g, ' ').trim();
}
