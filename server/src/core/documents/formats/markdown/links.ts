import { escapeMarkdown } from '../../../text/escapes';
import type { NewLink, OpenLink, WrittenLink } from '../format';
import { mystTermLink, openMystRole } from './roles';

export function markdownLink(link: NewLink): WrittenLink | undefined {
  const { label, targetAs, style, block } = link;
  const role = mystTermLink(link);
  if (role) return role;
  const id = style === 'wiki' ? targetAs('wiki') : undefined;
  // A wiki link can hold only plain words.
  if (id !== undefined && !/[[\]|\\^*`<$]/.test(id)) {
    if (/[\r\n`]/.test(label)) return undefined;
    const bar = block.kind === 'cell' ? '\\|' : '|';
    return { text: label === id ? `[[${label}]]` : `[[${id}${bar}${label}]]`, target: id };
  }
  const target = targetAs('address');
  if (target === undefined) return undefined;
  const text = style === 'html' ? `<a href="${target.replaceAll('&', '&amp;')}">${label}</a>` : `[${label}](${target})`;
  return { text, target };
}

/** The link that is being typed after `[[` or `](`, or in `{term}`. */
export function openMarkdownLink(before: string): OpenLink | undefined {
  const wiki = /(?<!!)\[\[([^[\]|]*)$/.exec(before);
  const inline = /(!?)\[([^[\]]*)\]\(([^\s()]*)$/.exec(before);
  const typed = wiki?.[1] ?? inline?.[3];
  if (typed === undefined) return openMystRole(before);
  return {
    typed,
    targetKind: wiki ? 'wiki' : 'address',
    isImage: inline?.[1] === '!',
    label: inline?.[2],
    closer: wiki ? ']]' : ')',
  };
}

/** A Markdown link whose title is plain text. */
export function titledLink(title: string, destination: string): string {
  return `[${escapeMarkdown(title)}](${destination})`;
}
