/** Reads the top-level fields of a page's front matter, in YAML, TOML or JSON. */
import { parseDocument } from 'yaml';
import { isDeepYaml } from '../text/nesting';
import { findFrontMatter } from './front-matter';
import { jsonStrings, opensWithJson } from './json-front-matter';

const YAML_FIELD = /^([\w-]+)[ \t]*:(?=\s)(.*(?:(?:\r?\n)+(?:[ \t]|- ).*)*)/gm;
/** The page's keys come before the first table, so the last alternative swallows everything from there on. */
const TOML_FIELD = /^([\w-]+)[ \t]*=[ \t]*(?:("""|'{3})([^]*?)\2|(\[[^\]]*\]|.*))|^\[[^]*/gm;
const PLAIN_WORDS = /^[\p{L}\d][^\r\n#]*$/u;
/**
 * A longer value is not parsed. Names and summaries are far shorter, and YAML is slow to report errors in a long line.
 */
const LONGEST_VALUE = 10_000;

interface WrittenField {
  /** Where its value starts. */
  start: number;
  source: string;
  isLiteral?: boolean;
}

/**
 * Keys must be asked for in lower case. Each value is parsed alone and on demand, so a bad one does not affect the
 * others.
 */
export class PageFields {
  readonly #fields = new Map<string, WrittenField>();

  constructor(page: string) {
    const head = page.slice(0, findFrontMatter(page)?.end ?? 0);
    if (opensWithJson(head)) {
      for (const { key, start, end } of jsonStrings(head))
        this.#fields.set(key.toLowerCase(), { start, source: head.slice(start - 1, end + 1) });
      return;
    }
    const isToml = /^\uFEFF?\+/.test(head);
    for (const { 0: whole, 1: key, 2: yaml, 3: literal, 4: toml, index } of head.matchAll(
      isToml ? TOML_FIELD : YAML_FIELD,
    )) {
      if (key === undefined) continue;
      // TOML's one-line strings, lists and switches are YAML too.
      const source = isToml ? (literal ?? toml!) : yaml!;
      const start = index + whole.lastIndexOf(source);
      this.#fields.set(key.toLowerCase(), { start, source, isLiteral: literal !== undefined });
    }
  }

  has(key: string): boolean {
    return this.#fields.has(key);
  }

  startOf(key: string): number | undefined {
    return this.#fields.get(key)?.start;
  }

  /** A field's value on one line. Empty if there is no such field, or its value is not a string. */
  text(key: string): string {
    const value = this.#value(key);
    return typeof value === 'string' ? value.replace(/\s+/g, ' ').trim() : '';
  }

  list(key: string): string[] {
    const value = this.#value(key);
    const items: unknown[] = Array.isArray(value) ? value : this.text(key).split(/[,;，、；]/);
    return items.flatMap((item) => (typeof item === 'string' && item.trim()) || []);
  }

  #value(key: string): unknown {
    const { source = '', isLiteral } = this.#fields.get(key) ?? {};
    const written = source.trim();
    if (isLiteral || written === '' || PLAIN_WORDS.test(written)) return written;
    if (source.length > LONGEST_VALUE || isDeepYaml(source)) return undefined;
    const parsed = parseDocument(`key: ${source}`, { schema: 'failsafe', logLevel: 'silent' });
    try {
      return parsed.errors.length > 0 ? written : (parsed.toJS() as { key: unknown }).key;
    } catch {
      // YAML took a leading asterisk for an alias, and found no such anchor.
      return written;
    }
  }
}
