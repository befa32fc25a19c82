import { parseDocument } from 'yaml';
import { isDeepYaml } from '../text/nesting';
import type { Span } from '../text/span';

const FRONT_MATTER =
  /^\uFEFF?(---|\+\+\+)[ \t]*\r?\n(?![ \t]*\r?\n(?![\w-]+ *[:=]))(?:[^]*?\n)??(?:\1|\.\.\.)[ \t]*(?=\r?\n|$)/;

/** From the start of the text to the end of the closing fence. */
export function findFrontMatter(text: string): Span | undefined {
  const found = FRONT_MATTER.exec(text);
  return found ? { start: 0, end: found[0].length } : undefined;
}

export interface FrontMatterField extends Span {
  key: string;
  values: string[];
}

/** The fields whose keys match. Each is parsed alone, so that bad YAML in another field does not matter. */
export function readFields(text: string, frontMatter: Span, keys: RegExp): FrontMatterField[] {
  const fields: FrontMatterField[] = [];
  const field = /^([\w-]+)[ \t]*:(?!:)(.*(?:\r?\n(?:[ \t]+\S|- |\]).*)*)/gm;
  for (const { 0: whole, 1: key = '', 2: source = '', index } of text.slice(0, frontMatter.end).matchAll(field)) {
    if (!keys.test(key) || isDeepYaml(source)) continue;
    const parsed = parseDocument(`key: ${source}`, { schema: 'failsafe', logLevel: 'silent' });
    const invalid = parsed.errors.length > 0 || /(?:^|[\s[,])\*/.test(source);
    const value = invalid ? source.replace(/^\s*(?:- |\[)|\]\s*$/gm, ',') : (parsed.toJS() as { key: unknown }).key;
    const values = Array.isArray(value) ? value.flat(2) : typeof value === 'string' ? value.split(/[,;，、；]/) : [];
    fields.push({
      start: index,
      end: index + whole.length,
      key,
      values: values.flatMap((entry) => (typeof entry === 'string' && entry.trim() ? [entry.trim()] : [])),
    });
  }
  return fields;
}
