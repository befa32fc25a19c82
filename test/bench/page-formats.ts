/** Markdown pages written again in the other formats, so that each is measured on the same prose. */
import { HtmlRenderer, Parser, type Node } from 'commonmark';

interface Syntax {
  heading: (words: string, level: number) => string;
  listing: (code: string) => string;
  code: (code: string) => string;
  link: (label: string, url: string) => string;
}

const indented = (text: string, by: string) => text.replace(/^(?=.)/gm, by);

const RST: Syntax = {
  heading: (words, level) => `${words}\n${'=-~^"+'[level - 1]!.repeat(words.length)}`,
  listing: (code) => `::\n\n${indented(code, '   ')}`,
  code: (code) => `\`\`${code}\`\``,
  link: (label, url) => `\`${label} <${url}>\`__`,
};

const ASCIIDOC: Syntax = {
  heading: (words, level) => `${'='.repeat(level + 1)} ${words}`,
  listing: (code) => `-------\n${code}-------`,
  code: (code) => `\`+${code}+\``,
  link: (label, url) => `link:${url}[${label}]`,
};

export const PAGE_FORMATS = [
  { name: 'reStructuredText', ending: 'rst', from: (markdown: string) => write(new Parser().parse(markdown), RST) },
  { name: 'AsciiDoc', ending: 'adoc', from: (markdown: string) => write(new Parser().parse(markdown), ASCIIDOC) },
  { name: 'HTML', ending: 'html', from: (markdown: string) => new HtmlRenderer().render(new Parser().parse(markdown)) },
];

function write(node: Node, syntax: Syntax): string {
  let inner = '';
  for (let child = node.firstChild; child; child = child.next) inner += write(child, syntax);
  switch (node.type) {
    case 'heading':
      return `${syntax.heading(inner, node.level)}\n\n`;
    case 'paragraph':
      return `${inner}\n\n`;
    case 'code_block':
      return `${syntax.listing(node.literal)}\n\n`;
    case 'item':
      return `* ${indented(inner, '  ').trimStart()}`;
    case 'code':
      return syntax.code(node.literal);
    case 'link':
      return syntax.link(inner, node.destination);
    case 'emph':
    case 'strong':
      return `**${inner}**`;
    case 'softbreak':
      return '\n';
    default:
      return node.literal ?? inner;
  }
}
