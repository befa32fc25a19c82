import type { SyntaxNode } from '@lezer/common';
import { isWordAt } from '../../../text/characters';
import { baseName } from '../../../text/paths';
import type { Span } from '../../../text/span';
import type { Link } from '../../structure';
import type { Regions } from './regions';

const WIKI_LINK = /^\[\[(.+?)(?:\\?\|(.*))?\]\]$/d;
/** A footnote, an alert, a citation or a generator's marker. */
const MARKER = /^(?:[!^@]|_*TOC_*$)/i;
/** One word with a slash or a file's ending in it. */
const PATH = /^(?=\S+$).*(?:\/|\.[a-z]\w*$)/i;

type SpanOf = (node: { from: number; to: number }) => Span;

/** Collects a page's links, and says which of their parts are prose. */
export class LinkReader {
  readonly images: Span[] = [];
  readonly #links: Link[] = [];
  /** Undefined for a definition whose address was not read. */
  readonly #definitions = new Map<string, Span | undefined>();
  readonly #references: (Span & { label: Span; name: string; isListed: boolean; labelIsKey: boolean })[] = [];

  constructor(
    private readonly text: string,
    private readonly regions: Regions,
  ) {}

  /** A link or an image. One in raw HTML may be only text, and so is not listed. */
  readLink(node: SyntaxNode, spanOf: SpanOf, isListed: boolean): void {
    const { start, end } = spanOf(node);
    const isImage = node.name === 'Image';
    const label = { start: start + (isImage ? 2 : 1), end };
    const parts: Partial<Record<string, Span>> = {};
    let marks = 0;
    for (let child = node.firstChild; child; child = child.nextSibling) {
      if (child.name !== 'LinkMark') parts[child.name] = spanOf(child);
      else if (++marks === 2) label.end = spanOf(child).start;
    }
    const { URL: url, LinkTitle: title, LinkLabel: reference } = parts;
    const target = url && this.#targetOf(url);
    const isBare = label.end + 1 === end && this.text[end] !== '(';
    const isProse = !(isBare && this.#isSyntax(start, label)) && this.#readLabel(label, target);
    this.regions.addMarkup({ start, end }, [...(isProse ? [label] : []), ...(title ? [inside(title)] : [])]);

    if (!target) {
      const key = reference && this.#nameOf(inside(reference));
      const name = key || this.#nameOf(label);
      // `[a][]` says that its text is a key, which a file that the site includes may define.
      if (key === '') this.regions.add(label, 'read-only');
      this.#references.push({ start, end, label, name, isListed: isListed && !isImage, labelIsKey: isBare });
    } else if (isListed && isImage) this.images.push(target);
    else if (isListed) this.#links.push({ start, end, form: 'inline', label, target });
  }

  readWikiLink(span: Span, isListed: boolean): void {
    const { indices } = WIKI_LINK.exec(this.text.slice(span.start, span.end))!;
    const at = ([start, end]: [number, number]): Span => ({ start: span.start + start, end: span.start + end });
    const [target, label] = [at(indices![1]!), at(indices![2] ?? indices![1]!)];
    if (isListed) this.#links.push({ ...span, form: 'wiki', target, label });
    const isEmbedded = this.text[span.start - 1] === '!';
    this.regions.addMarkup(span, !isEmbedded && this.#readLabel(label) ? [label] : []);
    if (!indices![2]) this.regions.add(label, 'read-only');
  }

  readDefinition(node: SyntaxNode, spanOf: SpanOf): void {
    const [name, url] = [node.getChild('LinkLabel'), node.getChild('URL')];
    if (!name || !url) return;
    const [label, target] = [spanOf(name), this.#targetOf(spanOf(url))];
    this.#links.push({ ...spanOf(node), form: 'definition', label, target });
    this.define(label, target);
  }

  define(bracketed: Span, target?: Span): void {
    const name = this.#nameOf(inside(bracketed));
    if (!this.#definitions.get(name)) this.#definitions.set(name, target);
  }

  /** Call it once all definitions are read. */
  finish(): Link[] {
    for (const { start, end, label, name, isListed, labelIsKey } of this.#references) {
      if (labelIsKey && this.#definitions.has(name)) this.regions.add(label, 'read-only');
      const target = this.#definitions.get(name);
      if (target && isListed) this.#links.push({ start, end, form: 'reference', label, target });
    }
    return this.#links;
  }

  /** Whether brackets that link nowhere are a marker, an index as in `rows[id]`, or the key of the text before them. */
  #isSyntax(start: number, label: Span): boolean {
    const before = this.text[start - 1] ?? '';
    const isAttached = before === ']' || (before < '\x80' && isWordAt(this.text, start - 1));
    return isAttached || MARKER.test(this.text.slice(label.start, label.end));
  }

  /** Returns whether the label is prose, and not an address. */
  #readLabel(label: Span, target?: Span): boolean {
    const words = this.text.slice(label.start, label.end);
    const address = target ? this.text.slice(target.start, target.end) : '';
    if (words === address || (PATH.test(words) && !words.startsWith('!['))) return false;
    // `[lorry](https://example.com/acme/lorry)` is what something is called there.
    if (address.includes('//') && baseName(address.replace(/\/$/, '')).toLowerCase() === words.toLowerCase())
      this.regions.add(label, 'read-only');
    return true;
  }

  #nameOf({ start, end }: Span): string {
    return this.text.slice(start, end).trim().replace(/\s+/g, ' ').toLowerCase();
  }

  #targetOf(url: Span): Span {
    return this.text[url.start] === '<' ? inside(url) : url;
  }
}

/** Without its brackets or quotes. */
function inside({ start, end }: Span): Span {
  return { start: start + 1, end: end - 1 };
}
