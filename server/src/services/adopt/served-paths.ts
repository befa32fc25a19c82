/** Where nobody has linked the glossary yet, the links between a site's other pages show at what address it is served. */
import { PageFields } from '../../core/documents/page-fields';
import { ID, TEXT } from '../../core/glossary/link-template';
import { languageTagOf } from '../../core/language/codes';
import { encodePath } from '../../core/text/escapes';
import { groupedBy } from '../../core/text/groups';

/** How many linked pages must fit an address's pattern. One or two could fit by chance. */
const FEWEST_PAGES = 3;
const PAGE_ENDING = /(?:\/_?index)?\.mdx?$/i;
const FROM_ROOT = /^(\/[^?#]+?)(\/|\.html|\.mdx?)?(?:[?#].*)?$/;

/** Hugo does not follow a link to a file, but it can work out any page's address. `path` is from its content folder. */
export function hugoTemplate(path: string, isFolder: boolean): string | undefined {
  const [first = '', ...rest] = path.split('/');
  const page = (languageTagOf(first) ? rest : [first, ...rest]).map((name) => `/${name}`).join('');
  if (/["\\{}]/.test(page) || (!isFolder && !PAGE_ENDING.test(page))) return undefined;
  const target = isFolder ? `${page}/${ID}` : `${page.replace(PAGE_ENDING, '')}#${ID}`;
  return `[${TEXT}]({{< relref "${target}" >}})`;
}

/** Jekyll can work out the address of a collection's page too, if it builds them. `path` is from the site's folder. */
export function jekyllTemplate(path: string, ending: string, config: string): string | undefined {
  const [, name] = /^_([\w-]+)$/.exec(path) ?? [];
  const settings = name && new RegExp(`^( +)${name}:.*((?:\\r?\\n\\1 .*)*)`, 'm').exec(config)?.[2];
  return settings && /^ +output: +true/m.test(settings) ? `[${TEXT}]({% link ${path}/${ID}${ending} %})` : undefined;
}

/**
 * Paths are from the project's root. `head` is the text of a glossary on one page, and `addresses` are those of all
 * links in the glossary's scope.
 */
export function servedTemplate(
  glossary: { path: string; isFolder: boolean; head: string },
  addresses: readonly string[],
  paths: readonly string[],
): string | undefined {
  const fields = new PageFields(glossary.head);
  const isElsewhere = ['slug', 'url', 'permalink'].some((key) => fields.has(key));
  if (isElsewhere || (!glossary.isFolder && !PAGE_ENDING.test(glossary.path))) return undefined;
  const isIndex = /\/index\.\w+$/.test(glossary.path);
  const pages = new Set(
    paths.filter((path) => PAGE_ENDING.test(path)).map((path) => `/${path.replace(PAGE_ENDING, '')}`),
  );
  const own = `/${glossary.path.replace(PAGE_ENDING, '')}`;
  const folders = Array.from(own.matchAll(/\//g), ({ index }) => own.slice(0, index));
  const guesses = [...new Set(addresses)].flatMap((address) => {
    const [, page, ending = ''] = FROM_ROOT.exec(address) ?? [];
    // The site may put a folder of its own before all addresses, such as `/docs`.
    const bases = page ? ['', /^\/[^/]*/.exec(page)![0]] : [];
    const served = bases.flatMap((base) =>
      folders.flatMap((folder) =>
        page !== base && pages.has(folder + page!.slice(base.length))
          ? base + encodePath(own.slice(folder.length))
          : [],
      ),
    );
    return Array.from(new Set(served), (at) => ({
      page,
      at: glossary.isFolder ? `${at}/${ID}${ending}` : `${at}${isIndex ? '/' : ending}#${ID}`,
    }));
  });
  const [best = []] = [...groupedBy(guesses, ({ at }) => at).values()].sort((a, b) => b.length - a.length);
  const byFile = new Set(addresses.filter((address) => /^(?![a-z]+:|\/)[^#]+\.mdx?(?:#|$)/i.test(address)));
  const isUsual = new Set(best.map(({ page }) => page)).size >= FEWEST_PAGES && best.length > byFile.size;
  return isUsual ? `[${TEXT}](${best[0]!.at})` : undefined;
}
