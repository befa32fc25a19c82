import { findFrontMatter, shownValues } from '../../front-matter';
import { LONGEST_TITLE, type PageOutline } from '../format';
import { readBlocks } from './block-reader';
import { plainText } from './inline';
import { ATTRIBUTE_ENTRY } from './lines';
import { bodyStartOf } from './read';

/** A first heading that is deeper than this is the title only if all later headings are deeper still. */
const DEEPEST_TITLE = 2;

export function asciidocOutline(text: string, limit = Infinity): PageOutline {
  const frontMatter = findFrontMatter(text);
  const stated = frontMatter && shownValues(text, frontMatter).find(({ isTitle }) => isTitle);
  const [first, ...rest] = readBlocks(text, bodyStartOf(text, frontMatter)).passages.filter(({ level }) => level > 0);
  const values = attributesOf(text);
  const headings = (first ? [first, ...rest] : []).slice(0, limit).map(({ lines: [line] }) => {
    const written = line!.text.slice(0, LONGEST_TITLE);
    return plainText(written.replace(/\{([\w-]+)\}/g, (reference, name: string) => values.get(name) ?? reference));
  });
  if (stated) return { title: text.slice(stated.start, stated.end).slice(0, LONGEST_TITLE), headings };
  const isTitle = first && (first.level <= DEEPEST_TITLE || rest.every(({ level }) => level > first.level));
  return { title: isTitle ? headings.shift()!.slice(0, LONGEST_TITLE) : '', headings };
}

function attributesOf(text: string): Map<string, string> {
  const entries = (text.match(/^:[\w-]+: .*/gm) ?? []).map((line) => ATTRIBUTE_ENTRY.exec(line));
  return new Map(entries.flatMap((entry) => (entry?.[4] ? [[entry[2]!, entry[4].slice(0, LONGEST_TITLE)]] : [])));
}
