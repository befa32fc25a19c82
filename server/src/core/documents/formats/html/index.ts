import { either } from '../../../text/either';
import { codeRulesOf } from '../code/index';
import { HTML_CODE } from '../code/languages';
import type { DocumentFormat } from '../format';
import { isTestData } from '../plain-text';
import { htmlOutline, statedLanguage } from './head';
import { comment, HTML_MARKUP } from './markup';
import { htmlStructure, PageState, readOnly } from './read';

/** The paths where frameworks and site generators keep the parts that they build pages from. */
const TEMPLATE_PATH = either(
  [
    /(?:^|\/)_?(?:templates?|layouts?|includes|partials|shortcodes)\//,
    /(?:^|\/)_?(?:components|views|themes?|overrides)\//,
    /(?:^|\/)_(?!index\.)[^/]*$/, // _header.html, but not Hugo's _index.html
    /\.component\.\w+$/, // Angular
  ],
  'i',
);

export const HTML: DocumentFormat = {
  // VS Code calls Markdoc HTML, and a user may set it to call a component or a PHP file HTML too.
  claims: ({ extension, languageId }) =>
    /^html?$/.test(extension) || (languageId === 'html' && !/^(?:svelte|vue|astro|php|mdoc)$/.test(extension)),
  read: (text, previous, needed) => htmlStructure(text, false, previous, needed),
  comment,
  outline: htmlOutline,
  statedLanguage,
  isPartial: (path, { parserState }) =>
    TEMPLATE_PATH.test(path) || (parserState instanceof PageState && parserState.isPartial),
  markup: HTML_MARKUP,
  code: codeRulesOf(HTML_CODE),
};

export const XHTML: DocumentFormat = {
  ...HTML,
  claims: ({ extension }) => extension === 'xhtml',
  read: (text, previous, needed) => htmlStructure(text, true, previous, needed),
};

/** A page that is test data. A test compares its words exactly, so they get warnings but no edits. */
export const HTML_FIXTURE: DocumentFormat = {
  ...HTML,
  claims: (file) => (HTML.claims(file) || XHTML.claims(file)) && isTestData(file),
  read(text, previous, needed) {
    const { blocks = [], ...rest } = HTML.read(text, previous, needed);
    return { ...rest, blocks: blocks.map((block) => (block.isComment ? block : readOnly(block))) };
  },
};
