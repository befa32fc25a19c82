const ATTRIBUTE = /#([^\s{}]+)|\.[\w-]+|[\w-]+=(?:"[^"]*"|'[^']*'|[^\s"']+)|-(?!\S)|\s+/gy;

/** Takes `{ #id .class key=value }` off the end of a heading, in the spellings of MkDocs, kramdown, Hugo and MDX. */
export function splitAttributes(heading: string): { words: string; id?: string } {
  const open = heading.endsWith('}') ? heading.lastIndexOf('{') : -1;
  const list = open < 0 ? '' : heading.slice(open + 1, -1).replace(/^(?::|\/\*)|(?:\*\/|\\)$/g, '');
  const attributes = [...list.matchAll(ATTRIBUTE)];
  const isWhole = list.trim() !== '' && attributes.map(([written]) => written).join('') === list;
  if (!isWhole) return { words: heading };
  const words = heading.slice(0, open).replace(/\\$/, '').trimEnd();
  return { words, id: attributes.find(([, id]) => id)?.[1] };
}
