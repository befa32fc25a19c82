import { spansOf, type Span } from '../../../text/span';
import { CONTROLS, HEADING, SHOWN, SHOWN_KEYS, VERBATIM } from '../../html-elements';
import type { Link } from '../../structure';
import { holdsCode, wordsOfName } from './bodies';
import type { Regions, Treatment } from './regions';

const TAG_NAME = /^<(\/?)\s*([a-z][\w.:-]*)/i;
const ATTRIBUTE = /\s([\w:-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|[^\s{>]+)?)?/dg;

export interface HtmlTag {
  span: Span;
  /** The end of the block that it is in. */
  blockEnd: number;
  /** Whether that block is raw HTML. */
  isRaw: boolean;
}

interface Element extends Span, Omit<HtmlTag, 'span'> {
  name: string;
  /** The span of each attribute's value, if that is in quotes. */
  attributes: Map<string, Span | undefined>;
}

/** Adds a page's tags and elements, of HTML or JSX, to `regions`, and returns the links among them. */
export function readHtml(text: string, tags: readonly HtmlTag[], regions: Regions): Link[] {
  const links: Link[] = [];
  const open = new Map<string, Element[]>();
  for (const { span: tag, blockEnd, isRaw } of tags) {
    const written = text.slice(tag.start, tag.end);
    const [, slash, spelling = ''] = TAG_NAME.exec(written) ?? [];
    const name = isComponent(spelling) ? spelling : spelling.toLowerCase();
    const element = {
      start: tag.start,
      end: tag.end,
      blockEnd,
      isRaw,
      name,
      attributes: attributesOf(written, tag.start),
    };
    readTag(element, text, regions);
    if (!open.has(name)) open.set(name, []);
    const opening = slash ? open.get(name)!.pop() : undefined;
    if (!slash && !written.endsWith('/>')) open.get(name)!.push(element);
    if (!opening) continue;
    const label = { start: opening.end, end: tag.start };
    regions.add(label, treatmentOf(opening, text) ?? (mayStayRaw(opening) ? 'words-only' : undefined));
    const target = name === 'a' && opening.attributes.get('href');
    if (target) links.push({ start: opening.start, end: tag.end, form: 'html', label, target });
  }
  for (const element of [...open.values()].flat()) {
    const treatment = treatmentOf(element, text);
    regions.add({ start: element.end, end: element.blockEnd }, treatment === 'not-prose' ? 'read-only' : treatment);
  }
  for (const name of VERBATIM) {
    // Its closing tag may be inside what Markdown took for a code block.
    const opening = open.get(name)?.find(({ isRaw }) => isRaw);
    if (opening) regions.add({ start: opening.end, end: text.indexOf(`</${name}>`, opening.end) }, 'not-prose');
  }
  return links;
}

function isComponent(name: string): boolean {
  return /^[A-Z].*[a-z]/.test(name);
}

function attributesOf(tag: string, offset: number): Element['attributes'] {
  const attributes: Element['attributes'] = new Map();
  if (!/\s/.test(tag)) return attributes;
  for (const { 1: name = '', indices } of tag.matchAll(ATTRIBUTE)) {
    const value = indices![2] ?? indices![3];
    attributes.set(name.toLowerCase(), value && { start: offset + value[0], end: offset + value[1] });
  }
  return attributes;
}

function readTag(element: Element, text: string, regions: Regions): void {
  const valuesOf = (names: string[]): Span[] => names.flatMap((name) => element.attributes.get(name) ?? []);
  const keys = valuesOf(SHOWN_KEYS);
  const labels = valuesOf(SHOWN).concat(keys);
  regions.addMarkup(element, labels);
  for (const label of labels) {
    for (const span of spansOf(text.slice(label.start, label.end), label.start, /&#?\w+;|[{<][^]*/g))
      regions.add(span, 'not-prose');
    // A component may take its title for a key or a file name, and so may code in a prop.
    if (keys.includes(label) || isComponent(element.name) || text.slice(element.start, label.start).includes('{'))
      regions.add(label, 'read-only');
  }
}

function treatmentOf(element: Element, text: string): Treatment | undefined {
  const { name, attributes } = element;
  if (VERBATIM.has(name) || (isComponent(name) && holdsCode(name))) return 'not-prose';
  // A heading is not edited, since links to it are made of its words.
  if (isHeading(element, text)) return 'read-only';
  if (attributes.has('href') || attributes.has('to')) return 'label';
  const classes = attributes.get('class') ?? attributes.get('classname');
  if (classes && holdsCode(text.slice(classes.start, classes.end))) return 'read-only';
  return (isComponent(name) ? wordsOfName(name) : [name]).some((word) => CONTROLS.has(word)) ? 'words-only' : undefined;
}

/** `<h2>`, `<SectionHeading>`, `<Text as="h2">` or `<div role="heading">`. */
function isHeading({ name, attributes }: Element, text: string): boolean {
  const roles = ['as', 'component', 'is', 'role', 'tag'].flatMap((attribute) => attributes.get(attribute) ?? []);
  const names = [name, ...wordsOfName(name), ...roles.map(({ start, end }) => text.slice(start, end))];
  return names.some((word) => HEADING.test(word));
}

/**
 * Whether an element's content may be shown as raw HTML. CommonMark reads Markdown again after a blank line, but MkDocs
 * and Jekyll do so only if the element asks for it. `<details>` is assumed to hold Markdown, since that is what it is
 * used for.
 */
function mayStayRaw({ name, attributes, isRaw }: Element): boolean {
  const isJsx = isComponent(name) || attributes.has('classname');
  return isRaw && !isJsx && name !== 'details' && !attributes.has('markdown');
}
