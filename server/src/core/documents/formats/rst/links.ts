import { isLetterAt } from '../../../text/characters';
import { decodeUrl } from '../../../text/escapes';
import type { Span } from '../../../text/span';
import type { NewLink, OpenLink, WrittenLink } from '../format';
import { openTermRole, termRole } from './roles';
import { canCloseBefore, canOpenAfter } from './tokens';

/** Whether markup can open and close around the span without changing how its neighbours are read. */
export function canWrapInLink(text: string, { start, end }: Span): boolean {
  if (/[`<>\\*|]/.test(text.slice(start, end))) return false;
  // A colon beside the backticks would be read as part of a role.
  if (text[start - 1] === ':' || /^:[\p{L}\d]/u.test(text.slice(end, end + 2))) return false;
  const canBeParted = (index: number): boolean => isLetterAt(text, index) || text[index]! > '~';
  return (canOpenAfter(text[start - 1]) || canBeParted(start - 1)) && (canCloseBefore(text[end]) || canBeParted(end));
}

export function rstLink(link: NewLink): WrittenLink | undefined {
  const written = termRole(link, (content) => `:term:\`${content}\``) ?? pageLink(link);
  const { text, span } = link;
  // An escaped space shows as nothing, and separates markup from the letters beside it.
  const before = canOpenAfter(text[span.start - 1]) ? '' : '\\ ';
  const after = canCloseBefore(text[span.end]) ? '' : '\\ ';
  return written && { ...written, text: before + written.text + after };
}

/**
 * A link to a page or an address. A hyperlink gets two underscores, since with one its words would become a name that
 * might clash with another link or a title.
 */
function pageLink({ label, targetAs }: NewLink): WrittenLink | undefined {
  const page = /^[!~]/.test(label) ? undefined : targetAs('doc');
  if (page !== undefined) return { text: `:doc:\`${label} <${page}>\``, target: page };
  const target = targetAs('hyperlink');
  return target === undefined ? undefined : { text: `\`${label} <${target}>\`__`, target };
}

/** The link that is being typed in `:term:`, or after the `<` of a hyperlink. */
export function openRstLink(before: string): OpenLink | undefined {
  const term = openTermRole(/(?<![\w+:])(?::std)?:term:`([^`>]*)$/.exec(before)?.[1]);
  const [, label, typed] = /(?:^|[\s(])`([^`<>]+) <([^\s`<>]*)$/.exec(before) ?? [];
  if (term || typed === undefined) return term;
  return { typed, targetKind: 'hyperlink', isImage: false, label, closer: '>`__' };
}

/** A link to any page. Another source file needs `:doc:`, since Sphinx leaves a plain address as it is. */
export function rstLinkTo(title: string, address: string): string {
  const label = title.replace(/\s+/g, ' ').replace(/[\\`<]/g, '\\$&');
  const page = /^[^:]+(?=\.rst$)/.exec(address)?.[0];
  return page ? `:doc:\`${label} <${decodeUrl(page)}>\`` : `\`${label} <${address.replace(/_$/, '%5F')}>\`__`;
}
