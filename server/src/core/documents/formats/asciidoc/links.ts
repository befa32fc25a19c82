/** Writes a link only if the block, read again with it, has the same markup as before and that one link. */
import { lazy } from '../../../text/lazy';
import type { Span } from '../../../text/span';
import type { NewLink, OpenLink, WrittenLink } from '../format';
import { escape } from './escape';
import { inlineNodes, type InlineNode } from './inline-nodes';
import { BLOCK_MACRO, isAttributeList } from './lines';
import type { AsciidocBlock } from './read';

/** A longer block gets no links, as it is read again for each term in it. */
const LONGEST_BLOCK = 5000;
/** What could close a mark that another new link opens, or end a cell. */
const UNSAFE_IN_TARGET = lazy(() => /[^\p{L}\p{M}\d_#:/.?=&%@,;-]|[_#](?![\p{L}\d_])|__/u);
const UNSAFE_IN_LABEL = lazy(() => /[[\]=|\\<>^~]|\+\+|\$\$|[_#*+](?![\p{L}\d])/u);

/** What goes before a link's words, and after them. */
type Wrapping = [opener: string, closer: string];

export function canWrapInLink(text: string, span: Span, block: Span): boolean {
  return keepsMarkup(text, block as AsciidocBlock, span, ['xref:id[', ']']);
}

export function asciidocLink({ label, targetAs, text, span, block }: NewLink): WrittenLink | undefined {
  const { page } = block as AsciidocBlock;
  const id = targetAs('xref');
  const target = id ?? targetAs('link-macro');
  if (target === undefined) return undefined;
  const wrappings = id === undefined ? addressWrappings(target) : referenceWrappings(id, page);
  const [opener, closer] = wrappings.find((one) => keepsMarkup(text, block as AsciidocBlock, span, one)) ?? [];
  return opener ? { text: opener + label + closer, target } : undefined;
}

/** A link to any page. Equals signs are escaped, since they would turn the label into a list of attributes. */
export function asciidocLinkTo(title: string, address: string): string {
  const label = escape(title.replace(/\s+/g, ' ')).replaceAll('=', '&#61;');
  if (/^[^:]+\.adoc$/.test(address)) return `xref:${address}[${label}]`;
  return UNSAFE_IN_TARGET().test(address) ? `link:++${address}++[${label}]` : `link:${address}[${label}]`;
}

function referenceWrappings(target: string, { prefersAngles, isCompatMode }: AsciidocBlock['page']): Wrapping[] {
  const isLocal = !/#|\.adoc$/.test(target);
  if (UNSAFE_IN_TARGET().test(target) || (isCompatMode && !isLocal)) return [];
  const macro: Wrapping = [`xref:${target}[`, ']'];
  const angles: Wrapping = [`<<${target},`, '>>'];
  // The macro takes an id with a dot in it for a file.
  return !isLocal ? [macro] : target.includes('.') ? [angles] : prefersAngles ? [angles, macro] : [macro];
}

function addressWrappings(url: string): Wrapping[] {
  if (!/^[^\s|![\]]+$/.test(url) || /\+\+|\+$/.test(url)) return [];
  const passedThrough: Wrapping = [`link:++${url}++[`, ']'];
  return UNSAFE_IN_TARGET().test(url) ? [passedThrough] : [[`link:${url}[`, ']'], passedThrough];
}

function keepsMarkup(
  text: string,
  { source, nodes, start: offset }: AsciidocBlock,
  span: Span,
  [opener, closer]: Wrapping,
): boolean {
  const [start, end] = [span.start - offset, span.end - offset];
  const label = source.slice(start, end);
  if (source.length > LONGEST_BLOCK || UNSAFE_IN_LABEL().test(label)) return false;
  const upToLinkEnd = source.slice(0, start) + opener + label + closer;
  const written = text.slice(offset, span.start) + opener + label + closer;
  const lastLine = written.slice(written.lastIndexOf('\n') + 1).trimStart();
  const endsLine = /^[ \t]*(?:[\r\n]|$)/.test(source.slice(end));
  if (endsLine && (isAttributeList(lastLine) || BLOCK_MACRO.test(lastLine))) return false;

  const moved = (at: number, isEnd: boolean): number => {
    const character = at - Number(isEnd);
    return at + (character >= start ? opener.length : 0) + (character >= end ? closer.length : 0);
  };
  const keyOf = (node: Pick<InlineNode, 'kind' | 'start' | 'end'>): string => `${node.kind} ${node.start} ${node.end}`;
  // A macro whose target holds the start of another macro leaves that in its output, where it would take the new link's
  // bracket.
  if (nodes.some(({ target }) => target && /\s[a-z]+:/.test(source.slice(target.start, target.end)))) return false;
  const expected = new Set(
    nodes.map(({ kind, start, end }) => keyOf({ kind, start: moved(start, false), end: moved(end, true) })),
  );
  expected.add(keyOf({ kind: opener.startsWith('link:') ? 'link' : 'xref', start, end: upToLinkEnd.length }));
  if (opener.startsWith('link:++'))
    expected.add(keyOf({ kind: 'literal', start: start + 'link:'.length, end: start + opener.length - 1 }));
  const found = inlineNodes(upToLinkEnd + source.slice(end));
  return found.length === expected.size && found.every((node) => expected.has(keyOf(node)));
}

/** The link that is being typed after `xref:` or `<<`, if any. */
export function openAsciidocLink(before: string): OpenLink | undefined {
  const [, opener, typed] = /(?<!\\)(xref:|(?<!<)<<)([^\s[\]<>,]*)$/.exec(before) ?? [];
  if (typed === undefined) return undefined;
  const isMacro = opener === 'xref:';
  return {
    typed,
    query: /[^#:/]*$/.exec(typed)![0].replace(/[-_]+/g, ' ').trim(),
    targetKind: 'xref',
    isImage: false,
    closer: isMacro ? ']' : '>>',
    // Without words of its own, a reference may show only its id.
    wordsFor: (name, after) => (/^[[,]/.test(after) ? undefined : (isMacro ? '[' : ',') + escape(name)),
  };
}
