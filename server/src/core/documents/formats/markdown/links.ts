import { escapeMarkdown } from '../../../text/escapes';
import type { NewLink, OpenLink } from '../format';

export function markdownLink({ label, destination, pageId, style, block }: NewLink): string | undefined {
  // Only a page of the project can be named in double brackets, and only by plain words.
  if (style === 'wiki' && pageId !== undefined && !/[[\]|\\^*`<$]/.test(pageId)) {
    if (/[\r\n`]/.test(label)) return undefined;
    return label === pageId ? `[[${label}]]` : `[[${pageId}${block.kind === 'cell' ? '\\|' : '|'}${label}]]`;
  }
  if (destination === undefined) return undefined;
  return style === 'html'
    ? `<a href="${destination.replaceAll('&', '&amp;')}">${label}</a>`
    : `[${label}](${destination})`;
}

/** After `[[` or `](`. */
export function openMarkdownLink(before: string): OpenLink | undefined {
  const wiki = /(?<!!)\[\[([^[\]|]*)$/.exec(before);
  const inline = /(!?)\[([^[\]]*)\]\(([^\s()]*)$/.exec(before);
  const typed = wiki?.[1] ?? inline?.[3];
  if (typed === undefined) return undefined;
  return { typed, isWiki: wiki !== null, isImage: inline?.[1] === '!', label: inline?.[2], closer: wiki ? ']]' : ')' };
}

/** A Markdown link whose title is plain text. */
export function titledLink(title: string, destination: string): string {
  return `[${escapeMarkdown(title)}](${destination})`;
}
