import { either } from '../text/either';
import { sequence } from '../text/sequence';
import type { Span } from '../text/span';

export const DIRECTIVES = {
  synonyms: 'Other terms for the concept. Up to 8 are true synonyms; more are a topic list.',
  aliases: 'True synonyms, however many.',
  avoid: 'Terms that the team has dropped. Each use gets a warning, with a fix to the name.',
  severity: 'The level of its avoided terms and miswritten capitals: error, warning, information, hint or off.',
  reason: 'Why the team prefers the name. The warning and the hover show it.',
  fix: '`ask` keeps its fixes from being automatic. `respell` writes the synonym that an avoided term is a spelling of.',
  link: '`never` keeps it from being suggested for linking.',
  related: 'Other concepts, by name or term.',
  url: 'Where links to the concept point, if not at its file.',
  trigger: 'A sentence that leads a search here when the query contains no term.',
  pinned: '`true` makes the concept join every search.',
  checklist: 'Makes this file a checklist of these items.',
  'applies-to': 'Globs of the documents that this checklist checks, or `commit-message`.',
  rewrite: '`true` makes the concept a rule that rewrites commands, and `false` keeps it from being one.',
  bare: 'The command that a rewrite rule writes when no operand follows.',
  flags: 'The flags that mean the same after a rewrite.',
} as const;

export type DirectiveName = keyof typeof DIRECTIVES;

export interface Value extends Span {
  text: string;
}

export interface Directive extends Span {
  /** In lower case, and not always one that we know. */
  name: string;
  nameSpan: Span;
  /** All that follows the colons. */
  value: Value;
  /** The value as a list. */
  items: Value[];
  inFrontMatter: boolean;
}

const DIRECTIVE_LINE = sequence(
  [
    /^([ \t>]*(?:(?:[-*+]|\d+[.)])[ \t]+)?)/, // The lead: an indent, a quote's marks or a bullet
    /(\[|\*\*|__)?/, // An opening bracket, or bold
    /([a-z][\w-]*)/, // The name
    /(?:\*\*|__)?[ \t]*::(?!:)/, // The colons, perhaps after the end of the bold
    /(\]|\*\*|__)?[ \t]*/, // The closer, if it follows the colons
  ],
  'i',
);
const OTHER_SPELLINGS = new Map([
  ['alias', 'aliases'],
  ['applies_to', 'applies-to'],
]);

export function isKnownDirective(name: string): name is DirectiveName {
  return Object.hasOwn(DIRECTIVES, name);
}

export function isTermList(name: string): boolean {
  return name === 'synonyms' || name === 'aliases' || name === 'avoid';
}

export function canonicalDirectiveName(written: string): string {
  const name = written.toLowerCase();
  return OTHER_SPELLINGS.get(name) ?? name;
}

/** Reads `name:: value` as people type it. `line` starts at `offset` in its file. */
export function parseDirectiveLine(line: string, offset: number): Directive | undefined {
  const head = line.includes('::') ? DIRECTIVE_LINE.exec(line) : null;
  if (!head) return undefined;
  const [whole, lead = '', opener = '', written = '', closer] = head;
  const name = canonicalDirectiveName(written);
  // `std::vec` is code, not a directive.
  if (!isKnownDirective(name) && whole.endsWith(':') && whole.length < line.length) return undefined;
  let text = line
    .slice(whole.length)
    .replace(/<!--.*/, '')
    .trimEnd();
  if (opener === '[' && !closer) text = text.replace(/\]$/, '');
  const start = offset + whole.length;
  const nameStart = offset + lead.length + opener.length;
  return {
    start: offset,
    end: offset + line.length,
    name,
    nameSpan: { start: nameStart, end: nameStart + written.length },
    value: { text, start, end: start + text.length },
    items: splitList(text, start, name),
    inFrontMatter: false,
  };
}

export const LIST_SEPARATOR = /[,;，、；]/;
/** Most lists are only words with a comma and a space between them. */
const PLAIN_LIST = /^\w+(?:(?:, |[ -])\w+)*$/;
const LIST_ITEM = either(
  [
    /\s*\[\[[^\]]*\]\]/, // A wiki link
    /\s*"[^"]*"(?=\s*(?:[,;]|$))/, // A quoted term
    /(?: \([^()]*\)|[^,;，、；])+/, // Anything up to a separator that is not in brackets
  ],
  'g',
);
const GLOB_ITEM = /(?:\{[^}]*\}|[^,;，、；])+/g;
/** An item in markup. The one group that matches is the term. */
const WRAPPED = either([
  /^\[\[([^\]|]+)(?:\|.*)?\]\]$/, // A wiki link
  /^\[(.+)\]\(.*\)$/, // A Markdown link
  /^(?:`(.+)`|"(.+)"|'(.+)'|“(.+)”)$/, // Code or quotes
  /^(?:\*\*(.+)\*\*|\*([^*]+)\*)$/, // Emphasis
]);
/** A note in brackets, or the full stop that ends the list. */
const AFTER_TERM = / \([^()]*\)\.?$|(?<=^[^.]*[\p{L}*`"”\]])\.$/u;

/** Splits the value of the directive `name` into its items. */
export function splitList(text: string, offset: number, name = ''): Value[] {
  if (PLAIN_LIST.test(text)) return splitPlainList(text, offset);
  const item = name === 'applies-to' ? GLOB_ITEM : LIST_ITEM;
  const hasTails = isTermList(name) && /[.)]/.test(text);
  const values: Value[] = [];
  item.lastIndex = 0;
  for (let found = item.exec(text); found; found = item.exec(text)) {
    const written = hasTails ? found[0].trim().replace(AFTER_TERM, '') : found[0].trim();
    const value = WRAPPED.exec(written)?.findLast(Boolean)?.trim() ?? written;
    const start = offset + found.index + found[0].indexOf(value);
    if (value) values.push({ text: value, start, end: start + value.length });
  }
  return values;
}

function splitPlainList(text: string, offset: number): Value[] {
  let next = offset;
  return text.split(', ').map((item) => {
    const start = next;
    next += item.length + ', '.length;
    return { text: item, start, end: start + item.length };
  });
}

/** A term as it must be written in a list, so that it reads back whole. */
export function quotedIfNeeded(term: string): string {
  return LIST_SEPARATOR.test(term) || AFTER_TERM.test(term) ? `"${term}"` : term;
}
