import { isWordAt } from '../../../text/characters';
import { detached } from '../../../text/detached';
import { baseName } from '../../../text/paths';
import type { Span } from '../../../text/span';
import type { Journal } from '../../journal';
import { movedLink, movedSpan } from '../../moves';
import { looksLikePath } from '../../not-prose';
import type { Link } from '../../structure';
import type { Regions } from './regions';

const WIKI_LINK = /\[\[(.+?)(?:\\?\|(.*))?\]\]$/ds;
/** A footnote, an alert, a citation or a generator's marker. */
const MARKER = /^(?:[!^@]|_*TOC_*$)/i;
/** A destination with a template tag, which becomes an address once the site has expanded it. */
const TEMPLATE_TARGET = /^\([^)]*[{<]/;

/** The parts of a link that the walk has met so far. */
interface OpenLink {
  span: Span;
  isListed: boolean;
  marks: number;
  labelEnd: number;
  url: Span | undefined;
  title: Span | undefined;
  /** The key of a reference, with its brackets. */
  key: Span | undefined;
}

interface Definition {
  name: string;
  /** Undefined if its address was not read. */
  target: Span | undefined;
}

interface Reference {
  span: Span;
  label: Span;
  name: string;
  isListed: boolean;
}

/** Collects a page's links, and says which of their parts are prose. */
export class LinkReader {
  readonly images: Span[];
  readonly #links: Link[];
  readonly #definitions: Definition[];
  readonly #references: Reference[];
  readonly #open: OpenLink[] = [];

  constructor(
    private readonly text: string,
    private readonly regions: Regions,
    journal: Journal,
  ) {
    this.images = journal.spans();
    this.#links = journal.list(movedLink);
    this.#definitions = journal.list(movedDefinition);
    this.#references = journal.list(movedReference);
  }

  /** Starts a link, an image or a definition. In raw HTML it may be only text, so there `isListed` is false. */
  open(span: Span, isListed: boolean): void {
    this.#open.push({ span, isListed, marks: 0, labelEnd: span.end, url: undefined, title: undefined, key: undefined });
  }

  addPart(type: string, span: Span): void {
    const link = this.#open.at(-1)!;
    if (type === 'URL') link.url = span;
    else if (type === 'LinkTitle') link.title = span;
    else if (type === 'LinkLabel') link.key = span;
    else if (++link.marks === 2) link.labelEnd = span.start;
  }

  closeLink(): void {
    const { span, isListed, labelEnd, url, title, key } = this.#open.pop()!;
    const { start, end } = span;
    const isImage = this.text[start] === '!';
    const label = { start: start + (isImage ? 2 : 1), end: labelEnd };
    const target = url && this.#targetOf(url);
    const isBare = labelEnd + 1 === end && this.text[end] !== '(';
    const isProse = !(isBare && this.#isSyntax(start, label)) && this.#readLabel(label, target);
    const labels = isProse ? [label] : [];
    if (title) labels.push(inside(title));
    this.regions.addMarkup(span, labels);

    if (!target) {
      const name = key && this.#nameOf(inside(key));
      // The text of `[a]`, `[a][]` and `[a][^1]` is a key, which a file that the site includes may define.
      const isKey = key ? !name || name.startsWith('^') : !TEMPLATE_TARGET.test(this.text.slice(end, end + 200));
      if (isKey) this.regions.add(label, 'read-only');
      this.#references.push({ span, label, name: name || this.#nameOf(label), isListed: isListed && !isImage });
    } else if (isListed && isImage) this.images.push(target);
    else if (isListed) this.#links.push({ start, end, form: 'inline', label, target });
  }

  /** Ends a definition, and returns the span of its title. */
  closeDefinition(): Span | undefined {
    const { span, key, url, title } = this.#open.pop()!;
    if (!key || !url) return undefined;
    const target = this.#targetOf(url);
    this.#links.push({ start: span.start, end: span.end, form: 'definition', label: key, target });
    this.define(key, target);
    return title && inside(title);
  }

  readWikiLink(span: Span, isListed: boolean): void {
    const { indices } = WIKI_LINK.exec(this.text.slice(span.start, span.end))!;
    const at = ([start, end]: [number, number]): Span => ({ start: span.start + start, end: span.start + end });
    const [target, label] = [at(indices![1]!), at(indices![2] ?? indices![1]!)];
    if (isListed) this.#links.push({ ...at(indices![0]!), form: 'inline', targetKind: 'wiki', target, label });
    const isEmbedded = this.text[span.start] === '!';
    this.regions.addMarkup(span, !isEmbedded && this.#readLabel(label) ? [label] : []);
    if (!indices![2]) this.regions.add(label, 'read-only');
  }

  define(bracketed: Span, target?: Span): void {
    this.#definitions.push({ name: this.#nameOf(inside(bracketed)), target });
  }

  /** Resolves the references, and returns all links. Call it after all definitions are read. */
  finish(): Link[] {
    const targets = new Map<string, Span | undefined>();
    for (const { name, target } of this.#definitions) if (!targets.get(name)) targets.set(name, target);
    for (const { span, label, name, isListed } of this.#references) {
      // If the key is unknown, some renderers use the link's text as the key.
      if (!targets.has(name) && targets.has(this.#nameOf(label))) this.regions.add(label, 'read-only');
      const target = targets.get(name);
      if (target && isListed) this.#links.push({ start: span.start, end: span.end, form: 'reference', label, target });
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
    if (words === address || (looksLikePath(words) && !words.startsWith('!['))) return false;
    // In `[lorry](https://example.com/acme/lorry)` the label is another site's name for something, so it is not edited.
    const isName = !words.includes(' ') && address.includes('//');
    if (isName && baseName(address.replace(/\/$/, '')).toLowerCase() === words.toLowerCase())
      this.regions.add(label, 'read-only');
    return true;
  }

  #nameOf({ start, end }: Span): string {
    return detached(this.text.slice(start, end).trim().replace(/\s+/g, ' ').toLowerCase());
  }

  #targetOf(url: Span): Span {
    return this.text[url.start] === '<' ? inside(url) : url;
  }
}

function movedDefinition({ name, target }: Definition, by: number): Definition {
  return { name, target: target && movedSpan(target, by) };
}

function movedReference({ span, label, name, isListed }: Reference, by: number): Reference {
  return { span: movedSpan(span, by), label: movedSpan(label, by), name, isListed };
}

/** The span without its brackets or quotes. */
function inside({ start, end }: Span): Span {
  return { start: start + 1, end: end - 1 };
}
