import type { Link, TargetKindName } from '../documents/structure';
import { DOC } from './doc';
import { HYPERLINK } from './hyperlink';
import { LINK_MACRO } from './link-macro';
import { MACRO } from './macro';
import { ADDRESS_THAT_MYST_FINDS } from './sphinx/myst-address';
import type { TargetKind } from './target-kind';
import { ANY, DEFAULT_ROLE, TERM } from './term';
import { WIKI } from './wiki';
import { XREF } from './xref';

export const TARGET_KINDS: Record<TargetKindName, TargetKind> = {
  xref: XREF,
  'link-macro': LINK_MACRO,
  address: ADDRESS_THAT_MYST_FINDS,
  macro: MACRO,
  wiki: WIKI,
  term: TERM,
  any: ANY,
  'default-role': DEFAULT_ROLE,
  doc: DOC,
  hyperlink: HYPERLINK,
};

export function targetKindOf({ targetKind = 'address' }: Pick<Link, 'targetKind'>): TargetKind {
  return TARGET_KINDS[targetKind];
}
