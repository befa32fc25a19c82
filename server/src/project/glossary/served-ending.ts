import { glossaryFormatOf, pageEndingOf } from '../../core/glossary/formats/index';

const ENDINGS: [ending: string, mediaType: RegExp][] = [
  ['.csv', /\/(?:x-)?(?:csv|comma-separated-values)$/],
  ['.tsv', /\/(?:tsv|tab-separated-values)$/],
  ['.xlsx', /\.spreadsheetml\.sheet$/],
  ['.tbx', /\/(?:(?:x-)?tbx(?:\+xml)?|xml)$/],
  ['.yml', /\/(?:x-)?yaml$/],
  ['.json', /\/json$/],
  ['.adoc', /\/(?:x-)?asciidoc$/],
  ['.rst', /\/(?:x-|prs\.fallenstein\.)rst$/],
];

/**
 * The file ending that a download's Content-Type implies. Empty if the type is unknown, or the URL has a known ending.
 */
export function servedEnding({ pathname }: URL, contentType: string | undefined, bytes: Uint8Array): string {
  const hasKnownEnding =
    pageEndingOf(pathname) !== '' || glossaryFormatOf(pathname, 'glossary') !== glossaryFormatOf('/export', 'glossary');
  const type = contentType?.split(';')[0]!.trim().toLowerCase() ?? '';
  const ending = hasKnownEnding ? '' : (ENDINGS.find(([, pattern]) => pattern.test(type))?.[0] ?? '');
  // Word lists are YAML too, and only the file's name distinguishes a Contextive glossary from them.
  return ending === '.yml' && /^["']?contexts["']?\s*:/im.test(new TextDecoder().decode(bytes))
    ? '.glossary.yml'
    : ending;
}
