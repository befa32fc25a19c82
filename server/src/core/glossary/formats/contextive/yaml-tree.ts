/** A YAML file as nodes that know their place. */
import { isAlias, isMap, isNode, isScalar, isSeq, parseDocument, visit, type Alias, type Node } from 'yaml';
import { LineIndex, type LinePosition } from '../../../text/lines';
import { isDeepYaml, TOO_DEEP } from '../../../text/nesting';
import { onOneLine, shortened } from '../data/entries';

/** The parser takes about a second for each MiB. */
const MOST_CHARACTERS = 2 * 2 ** 20;
/** Aliases can make a short file stand for a vast one. */
const MOST_CHARACTERS_READ = 10 * MOST_CHARACTERS;
const TOO_MANY_ALIASES = 'repeats too much through YAML aliases; write its terms out';

export class YamlTree {
  readonly root: Node | undefined;
  /** The syntax errors, at most one for each line. */
  readonly errors: { offset: number; message: string }[];
  readonly #lines: LineIndex;
  readonly #targets = new Map<Alias, Node | undefined>();
  #repeated = 0;

  /** This and the methods throw errors whose messages complete "The file …". */
  constructor(text: string) {
    if (text.length > MOST_CHARACTERS)
      throw new Error('is larger than 2 MiB; split it, and join the parts with "imports"');
    if (isDeepYaml(text)) throw new Error(TOO_DEEP);
    const document = parseDocument(text.replace(/\r(?!\n)/g, '\n'), { uniqueKeys: false, prettyErrors: false });
    this.#lines = new LineIndex(text);
    this.root = document.contents ?? undefined;
    const errors = document.errors.map(({ pos: [offset], message }) => ({
      offset,
      message: shortened(onOneLine(message), 100),
    }));
    this.errors = errors.filter(
      ({ offset }, at) => at === 0 || this.placeAt(offset).line !== this.placeAt(errors[at - 1]!.offset).line,
    );
    const anchors = new Map<string, Node>();
    visit(document, (_, node) => {
      if (isAlias(node)) this.#targets.set(node, anchors.get(node.source));
      else if (isNode(node) && node.anchor) anchors.set(node.anchor, node);
    });
  }

  /** The keys of a map with their values. Empty if the node is not a map. */
  pairs(node: Node | undefined): [key: string, value: Node | undefined][] {
    return isMap(node)
      ? node.items.map(({ key, value }) => [this.text(this.#resolved(key)), this.#resolved(value)])
      : [];
  }

  /** A map's values, by their keys in lower case. */
  fields(node: Node | undefined): Map<string, Node | undefined> {
    return new Map(this.pairs(node).map(([key, value]) => [key.toLowerCase(), value]));
  }

  /** The items of a list. A single value counts as a list of one. */
  items(node: Node | undefined): Node[] {
    const items = isSeq(node) ? node.items.map((item) => this.#resolved(item)) : [node];
    return items.filter((item): item is Node => item !== undefined && !(isScalar(item) && item.value === null));
  }

  /** A scalar as it is written, so that `404` and `1.0` stay text. Empty for any other node. */
  text(node: Node | undefined): string {
    return isScalar(node) && node.value !== null ? (node.source ?? '').trim() : '';
  }

  texts(node: Node | undefined): string[] {
    return this.items(node)
      .map((item) => this.text(item))
      .filter(Boolean);
  }

  hasErrorIn({ range }: Node): boolean {
    return this.errors.some(({ offset }) => range && offset >= range[0] && offset < range[1]);
  }

  placeOf(node: Node): LinePosition {
    const isQuoted = isScalar(node) && node.type?.startsWith('QUOTE');
    return this.placeAt((node.range?.[0] ?? 0) + (isQuoted ? 1 : 0));
  }

  placeAt(offset: number): LinePosition {
    return this.#lines.positionAt(offset);
  }

  #resolved(node: unknown): Node | undefined {
    if (!isAlias(node)) return isNode(node) ? node : undefined;
    const target = this.#targets.get(node);
    this.#repeated += target?.range ? target.range[1] - target.range[0] : 0;
    if (this.#repeated > MOST_CHARACTERS_READ) throw new Error(TOO_MANY_ALIASES);
    return target;
  }
}
