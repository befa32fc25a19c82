import { ADDRESS } from './address';
import { siteAddressOf } from './site-addresses';
import { isShown, siteAround, type SphinxSite } from './sphinx/site';
import { termsAround } from './sphinx/terms';
import type { LinkOrigin, TargetKind } from './target-kind';

/** An address in reStructuredText. Sphinx leaves it as it is, so the path of a source file leads nowhere on its site. */
export const HYPERLINK: TargetKind = {
  conceptsAt: (target, origin) => ADDRESS.conceptsAt(target.replace(/\s+/g, ''), origin),
  targetOf(concept, origin) {
    const target = ADDRESS.targetOf(concept, origin);
    if (target === undefined || target.startsWith('kg:')) return undefined;
    const isServed = /^(?:https?|mailto):/i.test(target) || target === siteAddressOf(concept, origin.context);
    const site = sphinxSiteOf(origin);
    if (site && (!isServed || isShown(site, origin.path!, origin.context))) return undefined;
    // With an underscore at its end, reStructuredText would read the address as the name of a target.
    return target.replace(/`|_$/g, percentEncoded);
  },
  missingAt(target, origin) {
    const missing = ADDRESS.missingAt!(target, origin);
    return missing === undefined || sphinxSiteOf(origin) ? undefined : missing;
  },
};

function sphinxSiteOf(origin: LinkOrigin): SphinxSite | undefined {
  return origin.path === undefined ? undefined : (siteAround(origin.path, origin.context) ?? termsAround(origin)?.site);
}

function percentEncoded(sign: string): string {
  return `%${sign.charCodeAt(0).toString(16).toUpperCase()}`;
}
