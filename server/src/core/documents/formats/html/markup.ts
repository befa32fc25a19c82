import { escapeHtml } from '../../../text/html';
import type { Edit, Span } from '../../../text/span';
import type { Block, Run } from '../../structure';
import type { Markup, OpenLink } from '../format';
import { shownText } from './head';

const OPEN_LINK = /<a\s(?:[^<>]*\s)?href\s*=\s*(["'])([^\s"'<>{]*)$/i;
/** The tags that close a page's content, the innermost first. */
const ENDS_OF_BODY = [/<\/main\s*>/gi, /<\/body\s*>/gi, /<\/html\s*>/gi, /\{%-?\s*endblock\b/g];
const LONGEST_ENTITY = 34;

export const HTML_MARKUP: Markup = {
  runsTemplateTags: true,
  escape,
  escapeTarget: (target) => target.replace(/&(?!amp;)/g, '&amp;'),
  plainText: shownText,
  canWrapInLink,
  link({ label, targetAs }) {
    const target = targetAs('address');
    return target === undefined ? undefined : { text: anchor(label, target), target };
  },
  linkTo: (title, address) => anchor(escape(title.replace(/\s+/g, ' ')), address),
  openLinkAt,
  section: (title, prompt) => [`<h2>${escape(title)}</h2>`, ...(prompt ? [comment(escape(prompt))] : [])],
  endOfBody,
  commentOnBlock,
  wordsOfComment: (written) => /^<!--([^]*)-->$/.exec(written)?.[1],
};

export function comment(words: string): string {
  return `<!-- ${words.replace(/--+/g, '–')} -->`;
}

/** Escapes HTML, and braces too, since a template engine may read them as code. */
function escape(words: string): string {
  return escapeHtml(words).replace(/[{}]/g, (brace) => `&#${brace.charCodeAt(0)};`);
}

function anchor(label: string, address: string): string {
  return `<a href="${escapeHtml(address)}">${label}</a>`;
}

/** A link must not cut an entity, or follow a `<` that is only text so far. */
function canWrapInLink(text: string, { start, end }: Span): boolean {
  const isInEntity = (offset: number): boolean =>
    /&#?\w*$/.test(text.substring(offset - LONGEST_ENTITY, offset)) && /[\w#;]/.test(text[offset] ?? '');
  return !isInEntity(start) && !isInEntity(end) && text[start - 1] !== '<' && !text.slice(start, end).includes('<');
}

function openLinkAt(before: string): OpenLink | undefined {
  const [, closer, typed] = OPEN_LINK.exec(before) ?? [];
  return closer ? { typed: typed!, targetKind: 'address', isImage: false, closer } : undefined;
}

function endOfBody(text: string): number {
  for (const closer of ENDS_OF_BODY) {
    const last = [...text.matchAll(closer)].at(-1);
    if (last) return last.index;
  }
  return text.length;
}

/**
 * Puts a comment at the end of a block. In a title or an attribute it would be shown, and in read-only text it might
 * become part of a key, so it never goes there.
 */
function commentOnBlock(_text: string, block: Block, words: string): Edit | undefined {
  const { kind, runs, isComment } = block;
  const isFree = ({ limit }: Run): boolean => limit !== 'read-only';
  const end = runs.every(isFree) ? block.end : runs.findLast((run) => isFree(run) && !run.isLabel)?.end;
  return kind === 'field' || isComment || end === undefined ? undefined : { start: end, end, text: comment(words) };
}
