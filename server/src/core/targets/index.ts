import type { Link, TargetKindName } from '../documents/structure';
import { ADDRESS } from './address';
import { DOC } from './doc';
import { HYPERLINK } from './hyperlink';
import { LINK_MACRO } from './link-macro';
import { MACRO } from './macro';
import type { TargetKind } from './target-kind';
import { TERM } from './term';
import { WIKI } from './wiki';
import { XREF } from './xref';

export const TARGET_KINDS: Record<TargetKindName, TargetKind> = {
  xref: XREF,
  'link-macro': LINK_MACRO,
  address: ADDRESS,
  macro: MACRO,
  wiki: WIKI,
  term: TERM,
  doc: DOC,
  hyperlink: HYPERLINK,
};

export function targetKindOf({ targetKind = 'address' }: Pick<Link, 'targetKind'>): TargetKind {
  return TARGET_KINDS[targetKind];
}
