import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import { lineEndOf } from '../../core/text/lines';
import type { Edit } from '../../core/text/span';
import { CONFIG_VERSION, type GlossarySetting } from '../../project/config/schema';

/**
 * Adds to `lens.glossaries` in a config's text. It only inserts, because jsonc-parser's own edit would reformat the
 * line.
 */
export function listingEdit(text: string, entries: (string | GlossarySetting)[]): Edit {
  const tree = parseTree(text);
  const lens = { version: CONFIG_VERSION, glossaries: entries };
  if (!tree) return { start: text.length, end: text.length, text: `{\n  "lens": ${inline(lens)}\n}\n` };
  const [list, section] = [findNodeAtLocation(tree, ['lens', 'glossaries']), findNodeAtLocation(tree, ['lens'])];
  const [holder, added] = list
    ? [list, entries.map(inline).join(', ')]
    : section
      ? [section, `"glossaries": ${inline(entries)}`]
      : [tree, `"lens": ${inline(lens)}`];
  const { offset, length, children } = holder;
  // The setting is there, and is `null`.
  if (!children) return { start: offset, end: offset + length, text: inline(list ? entries : lens) };
  const last = children.at(-1);
  const at = last ? last.offset + last.length : offset + 1;
  const indent = last && /\n([ \t]*)$/.exec(text.slice(offset, last.offset))?.[1];
  const comma = last ? `,${indent === undefined ? ' ' : lineEndOf(text) + indent}` : '';
  return { start: at, end: at, text: comma + added };
}

function inline(value: unknown): string {
  return JSON.stringify(value, null, 1)
    .replace(/(?<=\[)\n *|\n *(?=\])/g, '')
    .replace(/\n */g, ' ');
}
