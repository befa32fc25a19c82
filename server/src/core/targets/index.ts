import type { Link, TargetKindName } from '../documents/structure';
import { ADDRESS } from './address';
import { MACRO } from './macro';
import type { TargetKind } from './target-kind';
import { WIKI } from './wiki';

export const TARGET_KINDS: Record<TargetKindName, TargetKind> = {
  macro: MACRO,
  address: ADDRESS,
  wiki: WIKI,
};

export function targetKindOf({ targetKind = 'address' }: Pick<Link, 'targetKind'>): TargetKind {
  return TARGET_KINDS[targetKind];
}
