/** Finds the uses of a macro template in a page, however their authors spaced, quoted and ordered its arguments. */
import { ID, TEXT } from '../glossary/link-template';
import { escapeRegExp } from '../text/escapes';
import type { Span } from '../text/span';

export interface MacroUse extends Span {
  /** At least one of the two is there. */
  label: Span | undefined;
  id: Span | undefined;
}

/** The parts of a template that authors write in several ways. */
const TOKEN = new RegExp(
  [
    String.raw`(?<row>(?:(?<=\s)[\w-]+=(?:"[^"]*"|'[^']*')\s*)+)`,
    String.raw`(?<words>,?\s*["']\{text\}["'])`,
    String.raw`\{(?:text|id)\}|\{\{[<%]?|[>%]?\}\}|[\w-]+|\s+|[^]`,
  ].join('|'),
  'g',
);
const NAMED = /([\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([\w./-]+))/dg;

const SPACE = String.raw`\s*`;
const QUOTE = `["']`;
const NAMED_ROW = String.raw`(?<row>(?:\s*[\w-]+\s*=\s*(?:"[^"]{0,300}"|'[^']{0,300}'|[\w./-]+(?![\w./-]))){1,12})`;
const LABEL = String.raw`(?<label>[^"<>{}[\]]{1,300}?)`;
const ANY_ID = String.raw`(?<id>[^"'<>{}[\]\n]{1,200}?)`;

export class MacroReader {
  readonly #pattern: RegExp;
  /** For each placeholder that is in a named argument: the argument's name, and the text around the placeholder. */
  readonly #named = new Map<string, { key: string; before: string; after: string }>();
  /** Matches a line that ends in a half-typed id, and captures that id. */
  readonly #typedId: RegExp;
  readonly #name: string;

  constructor(template: string) {
    const parts = Array.from(template.matchAll(TOKEN), ({ 0: token, groups }) => {
      if (groups!.row) this.#noteNames(token);
      if (groups!.row) return NAMED_ROW + SPACE;
      // With an id, the words may be left out.
      if (groups!.words) return `(?:,?${SPACE}${QUOTE}${LABEL}${QUOTE})${template.includes(ID) ? '?' : ''}`;
      return patternOf(token);
    });
    this.#pattern = new RegExp(withUniqueGroups(parts.join('').replace(/(?:\\s\*){2,}/g, SPACE)), 'dgi');
    this.#name = /\w[\w-]*/.exec(template.replace(TEXT, ''))?.[0].toLowerCase() ?? '';
    const lead = /(\S*\s?\S)\{id\}/.exec(template)?.[1];
    this.#typedId = new RegExp(lead ? String.raw`${escapeRegExp(lead)}([^"'<>{}[\]()]*)$` : '(?!)', 'i');
  }

  usesIn(text: string): MacroUse[] {
    return [...text.matchAll(this.#pattern)].flatMap(({ 0: whole, index: start, indices }) => {
      const groupAt = (name: string): Span | undefined => {
        const [from, to] = indices!.groups?.[name] ?? [];
        return from === undefined ? undefined : { start: from, end: to! };
      };
      const row = groupAt('row');
      const label = groupAt('label') ?? (row && this.#argument(TEXT, text, row));
      const id = groupAt('id') ?? (row && this.#argument(ID, text, row));
      return id || (label && !this.#named.has(ID)) ? { start, end: start + whole.length, label, id } : [];
    });
  }

  /** The half-typed id that the line ends in, if any. */
  typedIdAt(before: string): string | undefined {
    return before.toLowerCase().includes(this.#name) ? this.#typedId.exec(before)?.[1] : undefined;
  }

  #noteNames(row: string): void {
    for (const [, key, ...values] of row.matchAll(NAMED)) {
      for (const placeholder of [TEXT, ID]) {
        const [before, after] = values.find(Boolean)?.split(placeholder) ?? [];
        if (after !== undefined) this.#named.set(placeholder, { key: key!, before: before!, after });
      }
    }
  }

  #argument(placeholder: string, text: string, row: Span): Span | undefined {
    const { key, before = '', after = '' } = this.#named.get(placeholder) ?? {};
    const found = [...text.slice(row.start, row.end).matchAll(NAMED)].find(([, name]) => name === key);
    const [from, to] = found?.indices!.slice(2).find(Boolean) ?? [];
    const value = found?.slice(2).find(Boolean);
    if (from === undefined || !value?.startsWith(before) || !value.endsWith(after)) return undefined;
    return { start: row.start + from + before.length, end: row.start + to! - after.length };
  }
}

function patternOf(token: string): string {
  if (token === TEXT) return LABEL;
  if (token === ID) return ANY_ID;
  if (token === '"' || token === "'") return QUOTE;
  if (token.trim() === '') return SPACE;
  if (token.startsWith('{{')) return escapeRegExp(token) + SPACE;
  if (token.endsWith('}}')) return SPACE + escapeRegExp(token);
  return /^\w/.test(token) ? String.raw`${token}(?![\w-])` : escapeRegExp(token);
}

/** A template may hold `{id}` twice, and a pattern may name a group only once. */
function withUniqueGroups(pattern: string): string {
  return pattern.replace(/\(\?<\w+>/g, (group, at: number) => (pattern.indexOf(group) === at ? group : '(?:'));
}
