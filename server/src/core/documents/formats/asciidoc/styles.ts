/** What a block holds, going by its delimiter and by the style above it. */
import { wordSet } from '../../../text/fold';

/** `raw` goes to the output as it is. `unknown` is for an extension, such as one that draws diagrams. */
export type Content = 'prose' | 'verse' | 'code' | 'raw' | 'comment' | 'table' | 'unknown';

export const ADMONITION = /^(?:NOTE|TIP|IMPORTANT|WARNING|CAUTION):[ \t]+/;

const STYLES: [Content, ReadonlySet<string>][] = [
  ['prose', wordSet('normal open example sidebar quote abstract partintro tabs NOTE TIP IMPORTANT WARNING CAUTION')],
  ['code', wordSet('source listing literal')],
  ['raw', wordSet('pass stem latexmath asciimath')],
  ['verse', wordSet('verse')],
  ['comment', wordSet('comment')],
];

const DELIMITERS: Record<string, Content> = { '-': 'code', '.': 'code', '`': 'code', '+': 'raw', '/': 'comment' };

/**
 * What a block holds. `delimiter` is undefined for a paragraph. Only a paragraph or an open block can take every style.
 */
export function contentOf(delimiter: string | undefined, style: string): Content {
  const styled = STYLES.find(([, names]) => names.has(style || 'normal'))?.[0] ?? 'unknown';
  if (delimiter === undefined || delimiter === '--') return styled;
  const mark = delimiter[0]!;
  if ('|,:!'.includes(mark)) return 'table';
  if (mark === '_' && styled === 'verse') return 'verse';
  // Asciidoctor shows `[source]` over `====` as prose, though its author meant code.
  return DELIMITERS[mark] ?? (styled === 'prose' ? 'prose' : 'unknown');
}
