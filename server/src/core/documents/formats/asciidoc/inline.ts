/** The words that AsciiDoc's inline markup shows. */
import { decodeEntities } from '../../../text/entities';
import { readInline, wordsOf, type InlinePiece, type InlineRule } from '../../inline-piece';

/** What a reference with no text of its own shows, by the id that it names. */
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

const SIGNS: Record<string, string> = { C: '©', R: '®', TM: '™' };
const STARTS = /[\\`*_#+^~<[({&"']|(?<![\p{L}\d])[a-z](?=[a-z]{0,11}2?:)|footnote/gu;

const RULES: InlineRule<Labels>[] = [
  [/\\([`*_#+^~<[({&])/y, ([, text]) => [{ text: text! }]],
  [/&#?\w+;/y, ([entity]) => [{ text: decodeEntities(entity) }]],
  [/"`([^`]+)`"/y, ([, inner], labels) => [{ text: '“' }, ...asciidocInline(inner!, labels), { text: '”' }]],
  [/'`([^`]+)`'/y, ([, inner], labels) => [{ text: '‘' }, ...asciidocInline(inner!, labels), { text: '’' }]],
  [/(``?)(\+?)([^`]+?)\2\1/y, ([, , , code]) => [{ text: decodeEntities(code!), isCode: true }]],
  [/(?<![\p{L}\d+])(\+{1,3})([^\s+][^+]{0,500})(?<!\s)\1(?![\p{L}\d])/uy, ([, , text]) => [{ text: text! }]],
  [/\[\[[^\]]{1,200}\]\]\]?|\(\(\([^()]+\)\)\)|\[[.#\w -]{1,60}\](?=[#*_`]\S)/y, () => []],
  [/\(\(([^()]+)\)\)/y, ([, term], labels) => asciidocInline(term!, labels)],
  [/\((C|R|TM)\)/y, ([, sign]) => [{ text: SIGNS[sign!]! }]],
  [/<<([^\s,<>][^,<>]{0,200})(?:,([^>]{0,300}))?>>/y, ([, id, text], labels) => reference(id!, text, labels)],
  [/([a-z]{1,12}2?):([^\s[]{0,500}|(?<=menu:)[^[]{1,60})\[((?:\\\]|[^\]]){0,1000})\]/y, macroAsWords],
  [/(\*\*|__|##)([^]{1,500}?)\1/y, ([, , inner], labels) => asciidocInline(inner!, labels)],
  [
    /(?<![\p{L}\d])([*_#])(\S[^]{0,500}?)(?<!\s)\1(?![\p{L}\d])/uy,
    ([, , inner], labels) => asciidocInline(inner!, labels),
  ],
  [/([~^])([^\s~^]{1,40})\1/y, ([, , text]) => [{ text: text! }]],
  // An attribute that the site's build sets. Its name is the best that can be shown.
  [/\{(\w[\w-]*)\}(?:[^\s[]*\[([^\]]+)\])?/y, ([, name, label]) => [{ text: label?.replace(/\^$/, '') ?? name! }]],
];

/** Attributes must have been put in already, as each has the value that it has at its own line. */
export function asciidocInline(text: string, labels: Labels = new Map()): InlinePiece[] {
  return readInline(text, STARTS, RULES, labels);
}

function macroAsWords([, name, target = '', list = '']: RegExpExecArray, labels: Labels): InlinePiece[] | undefined {
  // A link's text is the first of its attributes, and `^` after it asks for a new window.
  const text = list.replace(/(?:^|,)\s*[\w-]+=.*$/, '').replace(/^"(.*)"$/, '$1');
  const label = text.replace(/\^$/, '').replaceAll('\\]', ']');
  switch (name) {
    case 'xref':
      return reference(target, label, labels);
    case 'link':
    case 'mailto':
      return label ? asciidocInline(label, labels) : [{ text: target }];
    case 'http':
    case 'https':
    case 'ftp':
      return label ? asciidocInline(label, labels) : [{ text: `${name}:${target}` }];
    case 'image':
    case 'icon':
    case 'anchor':
    case 'footnote':
    case 'footnoteref':
    case 'indexterm':
      return [];
    case 'kbd':
    case 'stem':
    case 'latexmath':
    case 'asciimath':
      return [{ text: list, isCode: true }];
    case 'menu':
      return [{ text: [target, list].filter(Boolean).join(' > ') }];
    case 'pass':
      return [{ text: wordsOf(asciidocInline(list.replace(/<[^<>]*>/g, ''), labels)) }];
    case 'glossterm':
      return [{ text: target }];
    default:
      // An extension's macro. Two colons are a name in code, such as `std::array[0]`.
      return target.startsWith(':') ? undefined : asciidocInline(label || target, labels);
  }
}

function reference(target: string, text: string | undefined, labels: Labels): InlinePiece[] {
  if (text?.trim()) return asciidocInline(text.trim(), labels);
  const id = target.replace(/\.adoc#?$/, '').replace(/^.*[#:/]/, '');
  return [{ text: labels.get(id) ?? id.replace(/[-_]+/g, ' ').trim() }];
}
