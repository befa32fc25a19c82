import { parseDocument } from 'yaml';
import { either } from '../text/either';
import { isDeepYaml } from '../text/nesting';
import { spansOf, type Span } from '../text/span';
import { endOfJson, jsonStrings, opensWithJson } from './json-front-matter';

const OPENING_FENCE = /^\uFEFF?(---|\+\+\+|;;;)[ \t]*\r?\n/;
/** A fence with a blank line under it is a horizontal rule, unless a key comes next. */
const NOT_A_RULE = /(?![ \t]*\r?\n(?![\w-]+ *[:=]))/;
/** The fields, and then the opening fence again or YAML's `...`. */
const UP_TO_CLOSING_FENCE = String.raw`(?:[^]*?\n)??(?:\1|\.\.\.)[ \t]*(?=\r?\n|$)`;
const FRONT_MATTER = new RegExp(OPENING_FENCE.source + NOT_A_RULE.source + UP_TO_CLOSING_FENCE);

/** From the start of the text to the end of the closing fence. */
export function findFrontMatter(text: string): Span | undefined {
  const end = FRONT_MATTER.exec(text)?.[0].length ?? endOfJson(text);
  return end === undefined ? undefined : { start: 0, end };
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

/** A value that readers see. */
export interface ShownValue extends Span {
  /** The escapes in it, such as `\n`, which mean something only to YAML, TOML or JSON. */
  escapes: Span[];
  isTitle: boolean;
}

const SHOWN_KEY = /^(?:title|description|summary)$/i;
const YAML_FIELD = /^([\w-]+)[ \t]*:(?=\s)(.*(?:(?:\r?\n)+[ \t].*)*)/gm;
const TOML_FIELD = either(
  [
    /^([\w-]+)[ \t]*=[ \t]*(?:"""[^]*?"""|'{3}[^]*?'{3}|["'].*)/, // A key and its string
    /^\[[^]*/, // The first table and all after it, which has none of the page's own keys
    /"""[^]*?"""|'{3}[^]*?'{3}/, // Any other long string, so that it is not searched for keys
  ],
  'gm',
);

const BACKSLASH = /\\(?:u\w{4}|[^])/g;
/** The forms of a string in YAML and TOML. The first form that matches has the value in its first group. */
const STRINGS: [form: RegExp, escape?: RegExp][] = [
  [/"""([^]*)"""/dy, BACKSLASH],
  [/'{3}([^]*)'{3}/dy],
  [/"([^]*?)(?<!\\)"/dy, BACKSLASH],
  [/'([^]*?)'(?=\s|$)/dy, /''/g],
  [/[|>].*\r?\n\s*([^]+)/dy],
  [/(?![-?:]\s|[\w-]+:\s|["'[{&*!|>#])([^]+?)(?=\s#|$)/dy],
];

/** The page's `title`, `description` and `summary`, without their quotes. */
export function shownValues(text: string, frontMatter: Span): ShownValue[] {
  const source = text.slice(0, frontMatter.end);
  if (opensWithJson(source))
    return jsonStrings(source)
      .filter(({ key }) => SHOWN_KEY.test(key))
      .map(({ key, ...value }) => shownValue(source, key, value, BACKSLASH));
  const isToml = /^\uFEFF?\+/.test(source);
  return [...source.matchAll(isToml ? TOML_FIELD : YAML_FIELD)].flatMap(({ 0: field, 1: key = '', index }) => {
    if (!SHOWN_KEY.test(key)) return [];
    const lead = /^[\w-]+\s*[:=]\s*/.exec(field)![0].length;
    for (const [form, escape] of STRINGS) {
      form.lastIndex = lead;
      const [start, end] = form.exec(field)?.indices?.[1] ?? [];
      if (start === undefined || end === undefined) continue;
      return [shownValue(source, key, { start: index + start, end: index + end }, escape)];
    }
    return [];
  });
}

function shownValue(text: string, key: string, { start, end }: Span, escape?: RegExp): ShownValue {
  const escapes = escape ? spansOf(text.slice(start, end), start, escape) : [];
  return { start, end, escapes, isTitle: key.toLowerCase() === 'title' };
}
