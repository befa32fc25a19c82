/** Reads a graph file by lines. A full Markdown parse of ten thousand files would take several times as long. */
import { withMacrosAsWords } from '../../../documents/formats/markdown/macros';
import { findFrontMatter, readFields } from '../../../documents/front-matter';
import { either } from '../../../text/either';
import { sequence } from '../../../text/sequence';
import {
  canonicalDirectiveName,
  isKnownDirective,
  LIST_SEPARATOR,
  parseDirectiveLine,
  splitList,
  type Directive,
} from '../../directives';
import type { Line, Section } from '../../entry';
import { isRuleDirective } from '../../rule-directives';
import { MergeConflicts } from './merge-conflicts';

const HEADING = /^( {0,3}(#{1,6})(?:[ \t]+|$))(.*)/;
const LISTED_HEADING = /^( {0,3}(?:[-*+]|\d+[.)])[ \t]+(#{1,6})[ \t]+)(.*)/;
const FENCE = /^[ \t>]*(?:[-*+][ \t]+)?(`{3,}(?=[^`]*$)|~{3,})/;
/** A line of a site generator's syntax, which is not prose. */
const SITE_LINE = sequence([
  /^\s*/,
  either([
    /:::|!!! /, // The start or the end of a container
    /\(.*\)=$/, // A MyST label
    /import .*['"];?$/, // An MDX import
    /\*?\[[^\]]+\]:\s/, // The definition of a link or an abbreviation
    /> ?\[!\w+\]$/, // The kind of an alert
  ]),
]);
const BULLET = /^\s*[-*+]\s+/;

/**
 * Splits a page into sections. With `headingsInLists`, a heading after a bullet counts too. That is off for a concept's
 * own file, since outliners put a bullet before every heading.
 */
export function outlineOf(text: string, conflicts = new MergeConflicts(text), headingsInLists = false): Section[] {
  let section = newSection(0, { text: '', start: 0, end: 0, number: 0 });
  const sections = [section];
  const frontMatterEnd = readFrontMatter(text, section);
  let closer: RegExp | undefined;
  let openList: Directive | undefined;

  for (const line of linesOf(text)) {
    section.endLine = line.number + 1;
    if (conflicts.skips(line, closer !== undefined)) continue;
    if (closer) {
      if (closer.test(line.text)) closer = undefined;
      continue;
    }
    const directive = parseDirectiveLine(line.text, line.start);
    if (directive) {
      directive.inFrontMatter = line.start < frontMatterEnd;
      section.directives.push(directive);
      const mayGoOn = isKnownDirective(directive.name) && !isRuleDirective(directive.name);
      openList = mayGoOn && !directive.inFrontMatter ? directive : undefined;
      continue;
    }
    if (line.start < frontMatterEnd || (openList && continueList(openList, line))) continue;
    openList = undefined;

    const heading =
      atxHeading(line) ?? setextHeading(line, section) ?? (headingsInLists ? listedHeading(line) : undefined);
    if (heading) {
      section.endLine = heading.title.number;
      sections.push((section = heading));
    } else {
      closer = closerOf(line.text);
      section.body.push(closer || /^\s*<!--.*-->\s*$/.test(line.text) ? { ...line, text: '' } : line);
    }
  }
  return sections;
}

function newSection(level: number, title: Line): Section {
  return { level, title, directives: [], body: [], endLine: title.number + 1 };
}

function linesOf(text: string): Line[] {
  let start = text.startsWith('\uFEFF') ? 1 : 0;
  return (
    text
      .slice(start)
      // Pasted text brings no-break spaces.
      .replaceAll('\u00A0', ' ')
      .split(/\r\n?|\n/)
      .map((content, number) => {
        const line = { text: content, start, end: start + content.length, number };
        start = line.end + (text.startsWith('\r\n', line.end) ? 2 : 1);
        return line;
      })
  );
}

/** Adds the YAML lists that act as directives to `section`, and returns where the front matter ends. */
function readFrontMatter(text: string, section: Section): number {
  const frontMatter = findFrontMatter(text);
  if (!frontMatter) return 0;
  for (const { key, values, start, end } of readFields(
    text,
    frontMatter,
    /^(?:alias(?:es)?|synonyms|avoid|related)$/i,
  )) {
    const items = values.map((value) => {
      const name = value.replace(/^\[\[|\]\]$/g, '');
      const at = text.indexOf(name, start + key.length);
      return at >= 0 && at < end ? { text: name, start: at, end: at + name.length } : { text: name, start, end };
    });
    section.directives.push({
      start,
      end,
      name: canonicalDirectiveName(key),
      nameSpan: { start, end: start + key.length },
      value: { text: '', start: end, end },
      items,
      inFrontMatter: true,
    });
  }
  return frontMatter.end;
}

/**
 * Adds the line to the directive's list if it continues it: after a trailing comma, or as a bullet under an empty
 * value.
 */
function continueList(directive: Directive, line: Line): boolean {
  const bullet = BULLET.exec(line.text)?.[0] ?? '';
  const continues =
    directive.value.text === ''
      ? bullet !== ''
      : LIST_SEPARATOR.test(directive.value.text.at(-1)!) &&
        /^\s*[^\s#`~<|-]/.test(line.text) &&
        !/[.!?]\s*$/.test(line.text);
  if (!continues) return false;
  directive.items.push(...splitList(line.text.slice(bullet.length), line.start + bullet.length, directive.name));
  directive.end = line.end;
  if (!bullet)
    directive.value = { ...directive.value, text: `${directive.value.text} ${line.text.trim()}`, end: line.end };
  return true;
}

function listedHeading(line: Line): Section | undefined {
  const section = atxHeading(line, LISTED_HEADING);
  return section && { ...section, isListItem: true };
}

function atxHeading(line: Line, pattern = HEADING): Section | undefined {
  const [, lead, marks, rest] = pattern.exec(line.text) ?? [];
  if (!lead) return undefined;
  const [open, close] = [rest!.indexOf('<!--'), rest!.lastIndexOf('-->')];
  const text = (open >= 0 && close > open ? rest!.slice(0, open) + rest!.slice(close + 3) : rest!)
    .trimEnd()
    .replace(/(?:^|[ \t])#+$/, '')
    .trimEnd();
  const start = line.start + lead.length;
  return newSection(marks!.length, { text, start, end: start + text.length, number: line.number });
}

function setextHeading(line: Line, section: Section): Section | undefined {
  const above = section.body.at(-1);
  if (above?.number !== line.number - 1 || !/^ {0,3}(?:=+|--+)\s*$/.test(line.text)) return undefined;
  if (!/^[^\s>|]/.test(above.text) || BULLET.test(above.text) || section.body.at(-2)?.text.trim()) return undefined;
  section.body.pop();
  const text = above.text.trimEnd();
  return newSection(line.text.includes('=') ? 1 : 2, { ...above, text, end: above.start + text.length });
}

/** What ends the code fence or comment that this line opens. */
function closerOf(line: string): RegExp | undefined {
  const fence = FENCE.exec(line)?.[1];
  if (fence) return new RegExp(`^[ \\t>]*${fence}+\\s*$`);
  return /^\s*<!--(?!.*-->)/.test(line) ? /-->/ : undefined;
}

/** The first paragraph, on one line. Pictures, tables, rules, blocks of HTML and a site's own lines do not count as one. */
export function firstParagraph(body: Line[]): string {
  const start = body.findIndex(({ text }) => opensParagraph(text));
  const lines: string[] = [];
  for (
    let index = start;
    body[index]?.text.trim() && body[index]!.number === body[start]!.number + index - start;
    index++
  ) {
    if (index > start && (BULLET.test(body[index]!.text) || SITE_LINE.test(body[index]!.text))) break;
    lines.push(body[index]!.text.replace(/^\s*(?:>\s*|[-*+:]\s+)*/, '').trimEnd());
  }
  return lines.join(' ');
}

function opensParagraph(line: string): boolean {
  if (!/^\s*(?!\[?!\[|\||([-*_])(?: *\1){2,}\s*$)\S/.test(line) || SITE_LINE.test(line)) return false;
  if (/^\s*<(?!(?:p|a|b|i|em|strong|code|dfn|abbr|span)[\s>])/.test(line)) return false;
  return !/^\s*[{<]/.test(line) || withMacrosAsWords(line) !== '';
}
