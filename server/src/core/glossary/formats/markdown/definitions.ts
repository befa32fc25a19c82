/** The terms that a section lists: as `**Term**: definition` lines, as a definition list, or in HTML's `<dl>`. */
import { withMacrosAsWords } from '../../../documents/formats/markdown/macros';
import { plainText } from '../../../documents/formats/markdown/inline';
import { sequence } from '../../../text/sequence';
import { splitList, type Directive, type Value } from '../../directives';
import type { GlossaryEntry, Line, Section } from '../../entry';
import { readsAs } from '../../../language/labels';
import { readTitle } from '../../title';
import { isGenericTitle } from './entries';
import { firstParagraph } from './outline';

const BOLD_TERM = sequence([
  /^(\s*(?:(?:[-*+]|\d+[.)])\s+)?(\*\*|__))(.+?)([:：]?)\2/, // The lead, and the name in bold
  /(\s*\([^)]*\)|\s*（[^）]*）)?\s*/, // An aside in brackets
  // A colon, a dash or the line's end, unless the bold had a colon. It is a string, as `\2` is the first part's group.
  new RegExp(String.raw`([:：]|[-–—]+(?=\s|$)|[–—]|$|(?<=[:：]\2\s*))`),
  /(.*)/, // The definition
]);
/** The colon that starts a definition. MDN puts it in a nested list item. */
const DEFINITION_MARK = /^(?: {0,3}[:~]|\s+[-*] :)(?:\s+|$)/;
const HTML_TERM = /<dt\b([^<>]*)>\s*(.{0,1000}?)\s*(?:<\/dt>|(?=<d[dt]\b)|$)/dgi;

/** Where an entry starts. */
interface Label {
  /** The index of its line in the section's body. */
  index: number;
  name: string;
  column: number;
  aliases: string[];
  anchor?: string;
  /** Picks its definition from the lines between this entry's start and the next one's. */
  definitionIn: (lines: Line[]) => Line[];
}

export function definitionEntries({ body, directives, endLine }: Section): GlossaryEntry[] {
  // Most sections are plain prose, with none of the marks of these layouts.
  if (!body.some(({ text }) => /\*\*|__|<dt/i.test(text) || DEFINITION_MARK.test(text))) return [];
  const listed = [...listedTerms(body), ...htmlTerms(body)];
  // A generic word such as "Example" is only a label if the list has nothing else. Among real terms, it is a term.
  const others = listed.every(({ name }) => isGenericTitle(name)) ? [] : listed;
  const bold = boldTerms(body).filter(
    ({ index }) => others.length === 0 || /^(?:\*\*|__|[-*+] )/.test(body[index]!.text),
  );
  const boldLines = new Set(bold.map(({ index }) => index));
  const labels = [...bold, ...others.filter(({ index }) => !boldLines.has(index))].sort((a, b) => a.index - b.index);

  return labels.map(({ index, name, column, aliases, anchor, definitionIn }, position): GlossaryEntry => {
    const line = body[index]!;
    const nextIndex = labels[position + 1]?.index;
    const next = nextIndex === undefined ? undefined : body[nextIndex];
    const lines = body.slice(index, nextIndex && Math.max(nextIndex, index + 1));
    const own = definitionIn(lines);
    const table = lines.find(({ text }) => text.trimStart().startsWith('|'));
    const start = line.start + column;
    const end = start + name.length;
    return {
      layout: 'definition',
      title: { text: name, start, end, number: line.number },
      column,
      anchor,
      description: firstParagraph(own),
      directives: [
        ...directives.filter(
          (directive) => directive.start > line.start && directive.start < (next?.start ?? Infinity),
        ),
        ...aliases.map((text) => impliedDirective('aliases', { text, start: end, end: line.end })),
      ],
      body: own,
      endLine: Math.max(line.number + 1, table?.number ?? next?.number ?? endLine),
    };
  });
}

function boldTerms(body: Line[]): Label[] {
  return body.flatMap((line, index): Label[] => {
    const [, lead = '', , name, , aside = '', , rest = ''] = BOLD_TERM.exec(line.text) ?? [];
    if (!name || isGenericTitle(name)) return [];
    const title = readTitle(`${plainText(name)} ${aside.trim()}`.trim());
    const aliases = aside && !title.name.endsWith(aside.trim()) ? title.aliases : [];
    const definitionIn = ([, ...following]: Line[]): Line[] => [{ ...line, text: rest }, ...following];
    return [{ index, name, column: lead.length, aliases, definitionIn }];
  });
}

/** The terms of a definition list. Several may share a definition, and a blank line may come before its colon. */
function listedTerms(body: Line[]): Label[] {
  const isTerm = (line: Line | undefined): boolean =>
    line !== undefined && /^ {0,3}(?!:::|\{:|[|>])\S/.test(line.text) && !DEFINITION_MARK.test(line.text);
  return body.flatMap((line, at): Label[] => {
    if (!DEFINITION_MARK.test(line.text)) return [];
    const last = body[at - 1]?.text.trim() === '' ? at - 2 : at - 1;
    let first = last + 1;
    while (isTerm(body[first - 1]) && !/^ |[.。]$/.test(first - 1 < last ? body[first - 1]!.text : '')) first--;
    // Lines directly after another definition continue it. Only the last can be a term, and only if no gap follows.
    const followsDefinition = /^(?!:::|\{:)\s*\S/.test(body[first - 1]?.text ?? '');
    if (first > last || (followsDefinition && last < at - 1)) return [];
    const index = followsDefinition ? last : first;
    const [lead] = /^\s*(?:[-*+]\s+)?/.exec(body[index]!.text)!;
    if (body[index]!.text.startsWith('  ') && followsDefinition) return [];
    return [
      {
        index,
        name: body[index]!.text.slice(lead.length).trimEnd(),
        column: lead.length,
        aliases: body.slice(index + 1, last + 1).map(({ text }) => plainText(text)),
        definitionIn: (lines) => {
          const [opening = line, ...rest] = lines.slice(at - index);
          const second = rest.findIndex(({ text }) => DEFINITION_MARK.test(text));
          const parted = rest.map((other, place) => (place === second ? { ...other, number: -1 } : other));
          return [{ ...opening, text: opening.text.replace(DEFINITION_MARK, '') }, ...parted];
        },
      },
    ];
  });
}

function htmlTerms(body: Line[]): Label[] {
  const labels: Label[] = [];
  let isDefined = true;
  for (const [index, { text }] of body.entries()) {
    let done = 0;
    for (const found of text.includes('<') ? text.matchAll(HTML_TERM) : []) {
      isDefined ||= /<dd\b/i.test(text.slice(done, found.index));
      done = found.index + found[0].length;
      // A formatter puts a long term on a line of its own.
      const below = found[2] ? undefined : body[index + 1]?.text;
      const name = below?.trim() ?? found[2]!;
      const from = below === undefined ? done : 0;
      const place =
        below === undefined
          ? { index, column: found.indices![2]![0] }
          : { index: index + 1, column: below.indexOf(name) };
      const anchor = /\sid=["']([^"']+)/.exec(found[1]!)?.[1];
      if (!isDefined) labels.at(-1)!.aliases.push(plainText(name));
      else labels.push({ ...place, name, aliases: [], anchor, definitionIn: (lines) => htmlDefinition(lines, from) });
      isDefined = false;
    }
    isDefined ||= /<dd\b/i.test(text.slice(done));
  }
  return labels;
}

/** The first paragraph of the first `<dd>` after the column `from`. */
function htmlDefinition(lines: Line[], from: number): Line[] {
  const html = lines.map(({ text }, index) => (index === 0 ? text.slice(from) : text)).join('\n');
  const inner = /<dd\b[^<>]*>\s*([^]*?)(?:<\/(?:dd|p|dl)>|<d[dt]\b|\n\s*\n|$)/i.exec(html)?.[1] ?? '';
  return [{ ...lines[0]!, text: withMacrosAsWords(inner.replace(/\s+/g, ' ')) }];
}

/** A directive made from a table's cell, or from an alias in brackets. */
export function impliedDirective(name: string, value: Value): Directive {
  const items = splitList(
    value.text.replace(/<br ?\/?>/gi, (tag) => ','.padEnd(tag.length)),
    value.start,
    name,
  ).filter((item) => !/^[-–—]+$/.test(item.text) && !readsAs('emptyCell', item.text));
  return { ...value, name, nameSpan: { start: value.start, end: value.start }, value, items, inFrontMatter: false };
}
