/**
 * AsciiDoc's inline markup, in the order in which Asciidoctor looks for it. A rule ignores the markup of later rules.
 */

export type InlineKind =
  | 'literal'
  | 'raw'
  | 'formula'
  | 'code'
  | 'strong'
  | 'emphasis'
  | 'span'
  | 'quotation'
  | 'attribute'
  | 'sign'
  | 'punctuation'
  | 'control'
  | 'image'
  | 'index'
  | 'hidden'
  | 'link'
  | 'xref'
  | 'footnote'
  | 'macro'
  | 'address';

export interface InlineRule {
  kind: InlineKind;
  /** A string that every match contains, for a quick test. */
  hint: string;
  /** A global pattern. Its first group, if any, is the target, which ends just before the match's last character. */
  opener: RegExp;
  /** A global pattern. Without a closer, the opener is the whole markup. */
  closer?: RegExp;
  /** Whether the closer is a copy of the opener. It replaces `closer` where the opener's length varies. */
  endsAsItOpens?: boolean;
  /**
   * Set for a pair of marks around at least one character, which may have a `[role]` before it. Constrained marks must
   * be at the edges of words.
   */
  quote?: 'constrained' | 'unconstrained';
}

const WORD = String.raw`\p{L}\p{M}\p{N}_`;
/**
 * The characters after which no constrained mark opens. Asciidoctor has by then turned `<`, `>` and `&` into entities,
 * which end in a semicolon.
 */
const NO_EDGE = `${WORD};:}<>&`;
const BRACKET = /(?<!\\)\]/g;

let rules: InlineRule[] | undefined;

export function inlineRules(): InlineRule[] {
  return (rules ??= [...passthroughs(), ...quotes(), ...replacements(), ...macros()]);
}

function passthroughs(): InlineRule[] {
  return [
    macro('raw', 'pass:', /pass:[a-z,-]{0,60}\[/g),
    {
      ...unconstrained('literal', '++'),
      opener: /\+\+(?:\+(?=[^]*?\+\+\+))?/g,
      closer: undefined,
      endsAsItOpens: true,
    },
    unconstrained('literal', '$$'),
    constrained('literal', '+', '+', `${WORD};:`),
    macro('formula', 'stem:', /stem:[a-z,-]{0,60}\[/g),
    macro('formula', 'math:', /(?:latex|ascii)math:[a-z,-]{0,60}\[/g),
  ];
}

function quotes(): InlineRule[] {
  return [
    unconstrained('strong', '**'),
    constrained('strong', '*'),
    constrained('quotation', '"`', '`"'),
    constrained('quotation', "'`", "`'", `${NO_EDGE}\``),
    unconstrained('code', '``'),
    constrained('code', '`', '`', `${NO_EDGE}"'\``, `${WORD}"'\``),
    unconstrained('emphasis', '__'),
    constrained('emphasis', '_'),
    unconstrained('span', '##'),
    constrained('span', '#'),
    { ...unconstrained('span', '^'), opener: /\^(?=\S{1,200}?\^)/g },
    { ...unconstrained('span', '~'), opener: /~(?=\S{1,200}?~)/g },
  ];
}

function replacements(): InlineRule[] {
  return [
    { kind: 'attribute', hint: '{', opener: /\{(?:[\p{L}\d_][\p{L}\d_-]*|(?:set|counter2?):[^{}\n]+)\}/gu },
    { kind: 'sign', hint: '(', opener: /\((?:C|R|TM)\)/g },
    { kind: 'sign', hint: '&', opener: /&(?:[a-z]{2,30}\d{0,2}|#\d{2,6}|#x[\da-f]{2,5});/gi },
    { kind: 'punctuation', hint: '--', opener: /(?<!\S)--(?!\S)|(?<=[\p{L}\d_])--(?=[\p{L}\d_])/gu },
    { kind: 'punctuation', hint: '...', opener: /\.\.\./g },
    { kind: 'punctuation', hint: "'", opener: /'(?<=[\p{L}\d]')(?=\p{L})|`'/gu },
    { kind: 'punctuation', hint: '>', opener: /[-=]>/g },
    { kind: 'punctuation', hint: '<', opener: /<[-=]/g },
  ];
}

function macros(): InlineRule[] {
  return [
    macro('formula', 'kbd:', /kbd:\[/g),
    macro('control', 'btn:', /btn:\[/g),
    macro('control', 'menu:', /menu:([\p{L}\d_&](?:[^\n[]{0,500}[^\s[])?)\[/gu),
    { kind: 'control', hint: '>', opener: /"(?=[\p{L}\d_&][^"]{0,200}\s>\s[^"]{0,200}")/gu, closer: /"/g },
    macro('image', 'image:', /image:(?:(?<=^image:):)?([^:\s[](?:[^\n[]{0,500}[^\s[])?)\[/g),
    macro('hidden', 'icon:', /icon:([^:\s[](?:[^\n[]{0,500}[^\s[])?)\[/g),
    { kind: 'hidden', hint: '(((', opener: /\(\(\((?=[^()]{1,500}\)\)\))/g, closer: /\)\)\)/g },
    { kind: 'index', hint: '((', opener: /\(\(/g, closer: /\)\)(?!\))/g },
    macro('hidden', 'indexterm:', /indexterm:\[/g),
    macro('index', 'indexterm2:', /indexterm2:\[/g),
    macro('link', '://', /(?:link:)?((?:https?|file|ftp|irc):\/\/[^\s[\]]{1,2000})\[/g),
    macro('link', 'link:', /link:((?!:)[^\s[]{0,2000})\[/g),
    macro('link', 'mailto:', /(mailto:[^\s[]{1,500})\[/g),
    { kind: 'hidden', hint: '[[', opener: /\[\[\[?[\p{L}_:{][^\s,[\]]*(?:,[^\n]{1,300}?| )?\]\]\]?/gu },
    macro('hidden', 'anchor:', /anchor:([^\s[]{1,500})\[/g),
    { kind: 'xref', hint: '<<', opener: /<<(?=[\p{L}\d_#/.:{])/gu, closer: />>/g },
    macro('xref', 'xref:', /xref:([\p{L}\d_#/.:{][^[]{0,2000})\[/gu),
    macro('footnote', 'footnote', /footnote(?:ref)?:[\p{L}\d_-]{0,200}\[/gu),
    // An attribute before brackets often holds a URL, as in `{docs}/page[text]`.
    macro('link', '}', /(\{[\w-]+\}[^\s[\]]{0,500})\[/g),
    macro('macro', ':', /(?<![\w-])[a-z][\w-]{0,30}:((?!:)[^\s[\]]{0,500})\[/g),
    // A path after an attribute, and a value that the reader must fill in.
    { kind: 'address', hint: '}/', opener: /(?<=\})\/\S+/g },
    { kind: 'address', hint: '<', opener: /<\/?[\w.-]+>/g },
  ];
}

function macro(kind: InlineKind, hint: string, opener: RegExp): InlineRule {
  return { kind, hint, opener, closer: BRACKET };
}

function unconstrained(kind: InlineKind, mark: string): InlineRule {
  return { kind, hint: mark, opener: pattern(sourceOf(mark)), closer: pattern(sourceOf(mark)), quote: 'unconstrained' };
}

function constrained(kind: InlineKind, open: string, close = open, notBefore = NO_EDGE, notAfter = WORD): InlineRule {
  const [opening, closing] = [sourceOf(open), sourceOf(close)];
  // Both patterns start with the mark and then look behind, which is far quicker than the other way round.
  const opener = pattern(`${opening}(?<![${notBefore}]${opening})(?=\\S)`);
  const closer = pattern(`${closing}(?<=\\S${closing})(?![${notAfter}])`);
  return { kind, hint: open, opener, closer, quote: 'constrained' };
}

function sourceOf(mark: string): string {
  return mark.replace(/[*+$^]/g, '\\$&');
}

function pattern(source: string): RegExp {
  return new RegExp(source, 'gu');
}
