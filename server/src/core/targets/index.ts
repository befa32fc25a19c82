import type { Link, TargetKindName } from '../documents/structure';
import { ADDRESS } from './address';
import type { TargetKind } from './target-kind';
import { WIKI } from './wiki';
import { XREF } from './xref';

export const TARGET_KINDS: Record<TargetKindName, TargetKind> = {
  xref: XREF,
  address: ADDRESS,
  wiki: WIKI,
};

export function targetKindOf({ targetKind = 'address' }: Pick<Link, 'targetKind'>): TargetKind {
  return TARGET_KINDS[targetKind];
}
