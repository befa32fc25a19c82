/** The ids that Asciidoctor gives to the lines of a page. */
import { BlockAttributes } from '../../../documents/formats/asciidoc/attribute-list';
import { asciidocInline } from '../../../documents/formats/asciidoc/inline';
import { inlineNodes } from '../../../documents/formats/asciidoc/inline-nodes';
import { BLOCK_TITLE, headingOf, isAttributeList, listItemOf } from '../../../documents/formats/asciidoc/lines';
import { wordSet } from '../../../text/fold';
import { applyEdits } from '../../../text/span';
import type { AsciidocLine, IdStyle } from './preprocess';

/** The kinds of inline node that show the same text in every build. */
const FIXED_MARKUP = wordSet('code strong emphasis span quotation sign punctuation hidden');

export interface Anchor {
  /** Empty for the page's title, which a link reaches without an anchor. */
  id: string;
  /** The line of the heading or the text, and not of the `[[id]]` above it. */
  line: AsciidocLine;
  isInDoubt: boolean;
  /** Whether Asciidoctor writes the id but does not register it, and so warns of a link to it from the same page. */
  isUnlisted?: boolean;
}

/** A page's anchors, in order. If an id occurs twice, links lead to the first. */
export function anchorsOf(lines: AsciidocLine[]): Anchor[] {
  const anchors: Anchor[] = [];
  const taken = new Set<string>();
  const counts = new Map<string, number>();
  const add = (id: string, line: AsciidocLine, isInDoubt = false, isUnlisted = false): void => {
    anchors.push({ id, line, isUnlisted, isInDoubt: isInDoubt || line.isInDoubt === true || id.includes('{') });
    taken.add(id);
  };
  let above: { id: string; isInDoubt?: boolean } | undefined;
  let columns = '';
  let isFirst = true;
  for (const line of lines) {
    const { expanded, idStyle, isInDoubt } = line;
    if (isAttributeList(expanded)) {
      if (expanded.includes('cols')) columns = expanded;
      const id = idAbove(expanded);
      if (id !== undefined) above = { id, isInDoubt };
      continue;
    }
    if (line.text === '' || BLOCK_TITLE.test(expanded)) continue;
    const heading = headingOf(expanded);
    const title = heading ? expanded.slice(heading.start, heading.end) : '';
    const isPageTitle = isFirst && heading?.level === 1;
    if (isPageTitle) add('', line);
    if (above) add(above.id, line, above.isInDoubt);
    for (const id of inlineIds(expanded)) add(id, line, false, !isListed(id, expanded));
    for (const anchor of line.table ? tableAnchors(line.table, columns) : [])
      add(anchor.id, anchor.line, anchor.isInDoubt, anchor.isUnlisted);
    if (heading && !isPageTitle && !above && !/ \[\[.*\]\]$/.test(title) && (idStyle.isOn || idStyle.isInDoubt)) {
      const base = sectionId(title, idStyle);
      let [id, count] = [base, counts.get(base) ?? 1];
      while (taken.has(id)) id = `${base}${idStyle.separator}${++count}`;
      counts.set(base, count);
      if (id) add(id, line, idStyle.isInDoubt || hasUnsureWords(title));
    }
    [above, columns, isFirst] = [undefined, '', false];
  }
  return anchors;
}

/**
 * Whether Asciidoctor registers this inline id. It does so in a paragraph, at a heading's end and at an item's start.
 */
function isListed(id: string, text: string): boolean {
  const item = listItemOf(text);
  if (text.includes(`[#${id}`)) return false;
  if (headingOf(text)) return text.endsWith(']]') && text.startsWith(` [[${id}`, text.lastIndexOf(' [['));
  return !item || text.startsWith(`[[${id}`, item.term?.start ?? item.textAt);
}

/**
 * The anchors in a table. An `[[id]]` above a row belongs to the previous cell, and is lost if that cell is literal or
 * contains blocks.
 */
function tableAnchors(lines: AsciidocLine[], columns: string): Anchor[] {
  const mayBeLost =
    /cols\W+[^=]*?(?<![a-z])[al]\b/.test(columns) || lines.some(({ text }) => /(?<![a-z])[al]\|/.test(text));
  return lines.flatMap((line, at) => {
    const below = isAttributeList(line.expanded) ? lines[at + 1] : undefined;
    return inlineIds(line.expanded).map((id) => ({
      id,
      line: below ?? line,
      isInDoubt: mayBeLost && !!below,
      isUnlisted: !line.expanded.replaceAll('| ', '|').includes(`|[[${id}`),
    }));
  });
}

/** The id that a line such as `[[id]]` or `[#id]` gives to what is under it. */
export function idAbove(text: string): string | undefined {
  const attributes = new BlockAttributes();
  attributes.add(text);
  return attributes.named.get('id');
}

/** The ids that a text declares with `[[id]]`, `anchor:id[]` or `[#id]*words*`. */
export function inlineIds(text: string): string[] {
  if (!/\[[[#]|anchor:/.test(text)) return [];
  const anchors = inlineNodes(text).flatMap(({ kind, start, end }) =>
    kind === 'hidden' ? (/^(?:\[+|anchor:)([^\s,[\]]+)/.exec(text.slice(start, end))?.[1] ?? []) : [],
  );
  const spans = text.matchAll(/(?<!\S)\[#([\p{L}\d_-]+)(?:\.[\w-]+)*\]([#*_`])(?=.{1,200}?\2)/gu);
  return [...anchors, ...Array.from(spans, ([, id]) => id!)];
}

/** The id that Asciidoctor generates for a section that states none. */
export function sectionId(title: string, { prefix, separator }: IdStyle): string {
  // Signs become HTML entities, which an id omits. The spaces around a dash are dropped with it.
  const signs = inlineNodes(title).flatMap(({ kind, start, end }) => {
    const spaces = Number(title.slice(start - 1, end + 1) === ' -- ');
    return kind === 'sign' || kind === 'punctuation' ? { start: start - spaces, end: end + spaces, text: '' } : [];
  });
  const words = asciidocInline(applyEdits(title, signs)).map(({ text }) => text);
  const id =
    prefix +
    words
      .join('')
      .toLowerCase()
      .replace(/[^\p{L}\p{M}\p{Nd}_ .-]/gu, '');
  if (separator === '') return id.replaceAll(' ', '');
  const joined = id
    .replaceAll(separator, ' ')
    .replace(/[ .-]+/g, ' ')
    .trimEnd();
  return (prefix === '' ? joined.trimStart() : joined).replaceAll(' ', separator);
}

/** Whether the title has markup, such as a macro, whose text depends on the site's build. */
function hasUnsureWords(title: string): boolean {
  return inlineNodes(title).some(({ kind }) => !FIXED_MARKUP.has(kind));
}
