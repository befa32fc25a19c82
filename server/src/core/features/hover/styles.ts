import { escapeMarkdown } from '../../text/escapes';

/**
 * How a hover is written. `text` and `code` escape users' words. The other members take text that is escaped already.
 */
export interface HoverStyle {
  text: (words: string) => string;
  code: (words: string) => string;
  strong: (written: string) => string;
  emphasis: (written: string) => string;
  link: (written: string, address: string) => string;
  lineBreak: string;
}

export const MARKDOWN_HOVER: HoverStyle = {
  text: escapeMarkdown,
  code: (words) => `\`${words}\``,
  strong: (written) => `**${written}**`,
  emphasis: (written) => `*${written}*`,
  link: (written, address) => `[${written}](${address})`,
  lineBreak: '  \n',
};

const unchanged = (written: string): string => written;

export const PLAIN_HOVER: HoverStyle = {
  text: (words) => words.replace(/\s+/g, ' '),
  code: unchanged,
  strong: unchanged,
  emphasis: unchanged,
  link: unchanged,
  lineBreak: '\n',
};
