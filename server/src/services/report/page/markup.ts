import { escapeHtml } from '../../../core/text/html';

/** HTML that is safe to insert as it is. Only the `markup` tag makes it. */
export interface Markup {
  readonly html: string;
}

export type Content = Markup | string | number | false | undefined | Content[];

/** A template in which every string stays text. A line break in the template, with its indent, is dropped. */
export function markup(literals: TemplateStringsArray, ...values: Content[]): Markup {
  return { html: literals.map((literal, at) => literal.replace(/\n */g, '') + htmlOf(values[at])).join('') };
}

function htmlOf(content: Content): string {
  if (content === false || content === undefined) return '';
  if (Array.isArray(content)) return content.map(htmlOf).join('');
  return typeof content === 'object' ? content.html : escapeHtml(String(content));
}
