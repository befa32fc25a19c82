import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import type { DocumentFormat, ShellScript } from './format';

/** Only the rewrite rules read a `package.json`, for its scripts. To all other features it is one long string. */
export const PACKAGE_JSON: DocumentFormat = {
  claims: ({ name }) => name === 'package.json',
  read: () => ({}),
  shellScriptsIn: ({ text }) => packageScripts(text),
  code: {
    commentsAndStrings: (text) => [{ start: 0, end: text.length, isComment: false }],
    kebabCase: false,
    separatorIn: () => '',
    ownsNamesIn: () => false,
  },
};

function packageScripts(json: string): ShellScript[] {
  const root = parseTree(json.replace(/^\uFEFF/, ' '));
  const scripts = root && findNodeAtLocation(root, ['scripts']);
  return (scripts?.children ?? []).flatMap(({ children: [, node] = [] }) => {
    if (node?.type !== 'string') return [];
    const written = json.slice(node.offset + 1, node.offset + node.length);
    const offsets = Array.from(written.matchAll(/\\u.{4}|\\.|[^]/g), ({ index }) => node.offset + 1 + index);
    return { text: node.value as string, offsetOf: (offset: number) => offsets[offset] ?? node.offset + node.length };
  });
}
