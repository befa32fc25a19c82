import type { PageFields } from '../../../documents/page-fields';
import { isLabel } from '../../../language/page-labels';
import { baseName, folderOf, stemOf } from '../../../text/paths';

/** Why a page in a site's glossary folder is not a term. It completes "It is left out: …". */
export function whyLeftOut(path: string, stem: string, fields: PageFields): string | undefined {
  const isOn = (key: string): boolean => /^(?:true|yes)$/i.test(fields.text(key));
  const status = fields.text('status');
  const isPlaceholder = /^\{\{.*\}\}$|^<.*>$|^\[.*\]$/.test(fields.text('title'));
  if (isLabel('template', stem.replace(/^_/, '')) || isPlaceholder) return 'it is a template';
  const isAboutSite =
    isLabel('sitePage', stem) ||
    isLabel('sitePage', baseName(folderOf(path))) ||
    ['layout', 'page-type'].some((key) => isLabel('siteLayout', fields.text(key))) ||
    fields.has('menu') ||
    isOn('headless');
  if (isAboutSite) return 'it is a page about the site, not a term';
  // Hugo, Jekyll and Docusaurus all give a leading underscore this meaning. `__init__` is a term.
  if (/^_(?!_)/.test(stemOf(path))) return 'it is an index or a partial, not a term';
  if (isOn('deprecated') || isLabel('deprecated', status)) return 'it is deprecated';
  if (isOn('draft') || fields.text('published') === 'false' || isLabel('draft', status)) return 'it is a draft';
  return undefined;
}
