/** Abbreviations and `<details>`. Most pages use these beside their terms, but some keep their terms in them. */
import { withMacrosAsWords } from '../../../documents/formats/markdown/macros';
import { sequence } from '../../../text/sequence';
import type { GlossaryEntry, Line, Section } from '../../entry';
import { isGenericTitle } from './entries';
import { firstParagraph } from './outline';

const ABBREVIATION = /^( {0,3}\*\[)([^\]]+)\] ?:(.*)/;
const DETAILS = sequence(
  [
    /<details\b([^<>]*)>\s*<summary\b[^<>]*>\s*/, // The group is the attributes
    /(?:<h\d\b[^<>]*>)?([^]{1,300}?)(?:<\/h\d>)?/, // The name, perhaps as a heading
    /\s*<\/summary>/,
  ],
  'dgi',
);

export function hasAbbreviations(text: string): boolean {
  return /^\uFEFF? {0,3}\*\[[^\]\n]+\] ?:/m.test(text);
}

/** `*[HTML]: Hyper Text Markup Language`, as MkDocs and PHP Markdown have it. */
export function abbreviationEntries({ body }: Section): GlossaryEntry[] {
  return body.flatMap((line) => {
    const [, lead = '', name, meaning = ''] = ABBREVIATION.exec(line.text) ?? [];
    return name ? { ...entryAt(line, lead.length, name, [line]), description: meaning.trim() } : [];
  });
}

export function detailsEntries({ body, directives }: Section): GlossaryEntry[] {
  const html = body.map(({ text }) => text).join('\n');
  const found = [...html.matchAll(DETAILS)];
  let [index, lineStart] = [0, 0];
  const lineAt = (offset: number): Line => {
    while (offset > lineStart + body[index]!.text.length) lineStart += body[index++]!.text.length + 1;
    return body[index]!;
  };
  return found.flatMap((match, position) => {
    const name = match[2]!.split('\n')[0]!.trimEnd();
    const line = lineAt(match.indices![2]![0]);
    const column = match.indices![2]![0] - lineStart;
    const end = match.index + match[0].length;
    lineAt(end);
    const [inside = ''] = html.slice(end, found[position + 1]?.index).split(/<\/details>/i);
    const lines = inside.split('\n').map((text, at) => ({ ...body[index + at]!, text }));
    if (isGenericTitle(name)) return [];
    return {
      ...entryAt(line, column, name, lines),
      anchor: /\sid=["']([^"']+)/.exec(match[1]!)?.[1],
      description: withMacrosAsWords(firstParagraph(lines)),
      directives: directives.filter(({ start }) => start > line.start && start < lines.at(-1)!.end),
    };
  });
}

function entryAt(line: Line, column: number, name: string, body: Line[]): GlossaryEntry {
  const start = line.start + column;
  return {
    layout: 'definition',
    title: { text: name, start, end: start + name.length, number: line.number },
    column,
    description: '',
    directives: [],
    body,
    endLine: body.at(-1)!.number + 1,
    isNewlyRead: true,
  };
}
