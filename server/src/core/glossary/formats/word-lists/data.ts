import { stripComments } from 'jsonc-parser';
import { isAlias, isMap, isNode, isScalar, isSeq, parseDocument, type Document } from 'yaml';
import { LineIndex } from '../../../text/lines';

interface Source {
  path: string;
  document: Document;
  lines: LineIndex;
}

/** A value in a YAML or JSON file, with its line. Asking for what is not there gives an empty one. */
export class Data {
  readonly #node: unknown;

  constructor(
    node: unknown,
    private readonly source: Source,
    /** Where the value's key is, if it has one, or else the value itself. */
    private readonly offset = 0,
  ) {
    this.#node = isAlias(node) ? node.resolve(source.document) : node;
  }

  get path(): string {
    return this.source.path;
  }

  get line(): number {
    return this.source.lines.positionAt(this.offset).line;
  }

  /** A scalar as it is written, so `1.0` and `no` are words too. */
  get text(): string | undefined {
    return isScalar(this.#node) && typeof this.#node.value === 'string' ? this.#node.value : undefined;
  }

  get flag(): boolean | undefined {
    const word = this.text?.toLowerCase() ?? '';
    return ['true', 'yes', 'on'].includes(word) || (['false', 'no', 'off'].includes(word) ? false : undefined);
  }

  get isList(): boolean {
    return isSeq(this.#node);
  }

  /** The items of a list. A lone scalar is a list of one. */
  get items(): Data[] {
    if (!isSeq(this.#node)) return this.text ? [this] : [];
    return this.#node.items.map((item) => new Data(item, this.source, offsetOf(item) ?? this.offset));
  }

  get texts(): string[] {
    return this.items.flatMap(({ text }) => text ?? []);
  }

  get pairs(): [string, Data][] {
    if (!isMap(this.#node)) return [];
    return this.#node.items.map(({ key, value }) => [
      new Data(key, this.source).text ?? '',
      new Data(value, this.source, offsetOf(key) ?? this.offset),
    ]);
  }

  /** The letter case of a key does not matter. */
  get(key: string): Data {
    const pair = this.pairs.findLast(([name]) => name.toLowerCase() === key.toLowerCase());
    return pair?.[1] ?? new Data(undefined, this.source, this.offset);
  }
}

/** JSON is read as YAML, once its comments are gone. Throws an error whose message completes "The file …". */
export function parseData(saved: string, path: string): Data {
  const written = asTyped(saved);
  const isJson = /^\s*(?:[{[]|\/[/*])/.test(written);
  const text = isJson ? stripComments(written, ' ').replaceAll('\t', ' ') : written;
  const document = parseDocument(text, { schema: 'failsafe', uniqueKeys: false, prettyErrors: false });
  const lines = new LineIndex(text);
  const error = document.errors.find(({ code }) => code !== 'MULTIPLE_DOCS');
  if (error) {
    const line = lines.positionAt(error.pos[0]).line + 1;
    throw new Error(`is not valid ${isJson ? 'JSON' : 'YAML'} at line ${line}: ${error.message.replace(/\.$/, '')}`);
  }
  return new Data(document.contents, { path, document, lines });
}

/** The text with LF line ends, and accents joined to their letters. Full NFC would also change some kanji. */
export function asTyped(saved: string): string {
  return saved.replace(/\r\n?/g, '\n').replace(/\P{M}\p{M}+/gu, (letter) => letter.normalize());
}

function offsetOf(node: unknown): number | undefined {
  return isNode(node) ? node.range?.[0] : undefined;
}
