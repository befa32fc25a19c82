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

/** The first that claims a file reads it. */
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

/** For a text from an argument or a tool call: as Markdown, its code, links and URLs are left alone. */
export const LOOSE_TEXT: DocumentFormat = MARKDOWN;

/**
 * Undefined for what holds neither prose nor names: data, logs, languages that we do not know.
 * With `text`, a file that has no extension and starts as a script does is not taken for plain text.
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
