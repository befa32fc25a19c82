import { folderOf } from '../text/paths';
import { ADDRESS } from './address';
import { siteOf } from './asciidoc/site';
import { siteAddressOf } from './site-addresses';
import type { LinkOrigin, TargetKind } from './target-kind';

/** An address in AsciiDoc's `link:`, which the built page has just as it is written. */
export const LINK_MACRO: TargetKind = {
  ...ADDRESS,
  targetOf(concept, origin) {
    const target = ADDRESS.targetOf(concept, origin);
    if (target === undefined || target.startsWith('kg:')) return undefined;
    const isServed = /^https?:/i.test(target) || target === siteAddressOf(concept, origin.context);
    return isServed || isBuiltInPlace(origin) ? target : undefined;
  },
};

/** A relative path works only if the page is built in its own folder, and not by Antora or in a book elsewhere. */
function isBuiltInPlace(origin: LinkOrigin): boolean {
  const site = siteOf(origin);
  if (!site || origin.path === undefined) return false;
  const from = site.truePathOf(origin.path);
  return !site.antoraPlaceOf(from) && site.rootsOf(from).every((root) => folderOf(root) === folderOf(from));
}
