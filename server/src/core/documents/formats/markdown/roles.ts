/** MyST's roles. Only those that may lead to a concept are read. */
import type { Span } from '../../../text/span';
import type { Link } from '../../structure';
import type { NewLink, OpenLink, WrittenLink } from '../format';
import { openTermRole, readRole, termRole } from '../rst/roles';
import type { Regions } from './regions';

/** Returns the link that the role is, if it is one. */
export function readMystRole(text: string, span: Span, regions: Regions): Link | undefined {
  const [opener = '', role = '', marks = ''] = /^\{(.+?)\}(`+)/.exec(text.slice(span.start, span.end)) ?? [];
  const { run, link } = readRole(text, role, span, { start: span.start + opener.length, end: span.end - marks.length });
  regions.addMarkup(span, link && run ? [run] : []);
  if (link && run?.limit === 'read-only') regions.add(run, 'read-only');
  return link;
}

export function mystTermLink(link: NewLink): WrittenLink | undefined {
  const { text, span } = link;
  // After a link or a code span, braces hold its attributes.
  if (/[`)${}]/.test(text[span.start - 1] ?? '') || text[span.end] === '`') return undefined;
  const written = termRole(link, (content) => `{term}\`${content}\``);
  return link.block.kind === 'cell' && written?.target.includes('|') ? undefined : written;
}

export function openMystRole(before: string): OpenLink | undefined {
  return openTermRole(/\{(?:std:)?term\}`([^`>]*)$/.exec(before)?.[1]);
}
