/** A file does not say which generator it is for, so one grammar knows the syntax of them all. */
import { parser, Strikethrough, Table, TaskList, type MarkdownConfig } from '@lezer/markdown';
import { takeLines } from './blocks';
import { DIRECTIVES } from './directives';
import { GLOSSARY } from './glossary';
import { INDENTED_BODIES } from './indented';
import { INLINE_SYNTAX } from './inline';
import { LIMITS } from './limits';
import { LINE_SYNTAX } from './lines';
import { Lookahead } from './lookahead';
import { MATH } from './math';
import { MDX, MDX_IN_MARKDOWN } from './mdx';

const sites = parser.configure([
  ...[Table, TaskList, Strikethrough],
  ...[LIMITS, INLINE_SYNTAX, MATH, DIRECTIVES, GLOSSARY, INDENTED_BODIES, LINE_SYNTAX],
]);

const ONE_PARAGRAPH: MarkdownConfig = {
  parseBlock: [
    {
      name: 'OneParagraph',
      before: 'LinkReference',
      parse(cx, line) {
        const { source } = Lookahead.of(cx);
        const start = cx.lineStart + line.pos;
        return takeLines(cx, line, 'Fragment', source.length, cx.parser.parseInline(source.slice(start), start));
      },
    },
  ],
  defineNodes: [{ name: 'Fragment', block: true }],
};

export const MARKDOWN_PARSER = sites.configure(MDX_IN_MARKDOWN);
export const MDX_PARSER = sites.configure(MDX);
/** The parser for text that has no blocks: raw HTML, and the values in front matter. */
export const FRAGMENT_PARSER = sites.configure(ONE_PARAGRAPH);
