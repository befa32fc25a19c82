/** Reads a page's title, headings and language without parsing all of it. */
import { findFrontMatter, readFields, shownValues } from '../../front-matter';
import { templateTagsIn } from '../../not-prose';
import { subtract } from '../../../text/span';
import { LONGEST_TITLE, type PageOutline } from '../format';
import { decode } from './tokens';

const HEADING_OR_HIDDEN = /<(?:!--|(script|style|svg|textarea|title|h[1-6])(?:\s[^<>]*)?>)/gi;
const ROOT_TAG = /<(?:html|body)\s(?:[^<>]*?\s)?/;
const LANG_ATTRIBUTE = /(?:xml:)?lang\s*=\s*["']?([a-z]{2,3}(?:[-_]\w+)*)["'\s>]/;
const ROOT_LANGUAGE = new RegExp(ROOT_TAG.source + LANG_ATTRIBUTE.source, 'i');
/** Long enough for a licence before the root element. */
const HEAD = 10_000;
const LONGEST_HEADING = 1000;

export function htmlOutline(text: string, limit = Infinity): PageOutline {
  const frontMatter = findFrontMatter(text);
  const stated = frontMatter && shownValues(text, frontMatter).find(({ isTitle }) => isTitle);
  let title = stated ? text.slice(stated.start, stated.end) : '';
  const headings: string[] = [];
  const openers = new RegExp(HEADING_OR_HIDDEN);
  for (let match; headings.length < limit && (match = openers.exec(text));) {
    const name = match[1]?.toLowerCase();
    const isHeading = name?.startsWith('h');
    const closer = new RegExp(isHeading ? '</h[1-6]' : name ? `</${name}` : '-->', 'gi');
    const start = (closer.lastIndex = openers.lastIndex);
    const end = closer.exec(text)?.index;
    if (end === undefined) break;
    openers.lastIndex = end;
    const words =
      isHeading || name === 'title' ? shownText(text.slice(start, Math.min(end, start + LONGEST_HEADING))) : '';
    if (!/[\p{L}\d]/u.test(words)) continue;
    if (title === '' && (name === 'title' || name === 'h1')) title = words;
    else if (isHeading) headings.push(words);
  }
  return { title: title.slice(0, LONGEST_TITLE), headings };
}

/** Inline markup as the words that it shows. */
export function shownText(markup: string): string {
  const written = subtract({ start: 0, end: markup.length }, templateTagsIn(markup))
    .map(({ start, end }) => markup.slice(start, end))
    .join('');
  const words = written.replace(/<(\/?[a-z]+)[^<>]*>/gi, (_tag, name: string) => (/^br$/i.test(name) ? ' ' : ''));
  return decode(words).replace(/\s+/g, ' ').trim();
}

export function statedLanguage(text: string): string | undefined {
  const frontMatter = findFrontMatter(text);
  const [field] = frontMatter ? readFields(text, frontMatter, /^lang$/) : [];
  return field?.values[0] ?? ROOT_LANGUAGE.exec(text.slice(0, HEAD).replace(/<!--[^]*?(?:-->|$)/g, ''))?.[1];
}
