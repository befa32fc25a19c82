import { baseName, extensionOf } from '../../text/paths';
import { ASCIIDOC, ASCIIDOC_EXAMPLE, MAYBE_ASCIIDOC } from './asciidoc/index';
import { CODE_FORMATS } from './code/index';
import { COMMIT_MESSAGE } from './commit-message';
import type { DocumentFormat, FileTraits } from './format';
import { HTML, HTML_FIXTURE, XHTML } from './html/index';
import { MARKDOWN, MDX } from './markdown/index';
import { PACKAGE_JSON } from './package-json';
import { GUESSED_TEXT, PLAIN_TEXT } from './plain-text';
import { REST_FILE, RESTRUCTURED_TEXT } from './rst/index';

/** The first format that claims a file reads it. */
const FORMATS: DocumentFormat[] = [
  COMMIT_MESSAGE,
  MAYBE_ASCIIDOC,
  ASCIIDOC_EXAMPLE,
  ASCIIDOC,
  MDX,
  MARKDOWN,
  RESTRUCTURED_TEXT,
  REST_FILE,
  PACKAGE_JSON,
  HTML_FIXTURE,
  XHTML,
  HTML,
  ...CODE_FORMATS,
  PLAIN_TEXT,
  GUESSED_TEXT,
];

/**
 * The format of a text from an argument or a tool call. It is Markdown, so that code, links and URLs are left alone.
 */
export const LOOSE_TEXT: DocumentFormat = MARKDOWN;

/**
 * The format of a file. Undefined if it holds neither prose nor names, as with data, logs and unknown languages. `text`
 * lets a script with no extension be recognised by its `#!` line.
 */
export function documentFormatOf(path: string | undefined, languageId = '', text = ''): DocumentFormat | undefined {
  const name = baseName(path ?? '');
  const extension = extensionOf(name).slice(1).toLowerCase();
  const isUnmarked = extension === '' && !name.startsWith('.') && /^(?:(?:plain)?text)?$/.test(languageId);
  const folder = path?.slice(0, path.length - name.length) ?? '';
  const shebang = isUnmarked ? /^#!.*/.exec(text)?.[0] : undefined;
  const file: FileTraits = { name, folder, extension, languageId, shebang };
  return FORMATS.find((format) => format.claims(file));
}
