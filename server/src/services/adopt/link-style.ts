/** Works out each glossary's `link` from the links that its site's authors have made. */
import { documentFormatOf } from '../../core/documents/formats/index';
import type { Concept } from '../../core/glossary/concept';
import { siteIdOf } from '../../core/glossary/link-template';
import { languageTagOf } from '../../core/language/codes';
import { addressKey } from '../../core/targets/site-addresses';
import { hasOwnPages, isBuiltBy, siteAround } from '../../core/targets/sites';
import { groupedBy } from '../../core/text/groups';
import { baseName, extensionOf, joinPath, pathFrom } from '../../core/text/paths';
import { holdsAt, scopeOf } from '../../core/text/scope';
import type { Files } from '../../host/files';
import { inSlices } from '../../host/pace';
import type { View } from '../../project/view';
import { BY_FILE, templateOfUsage, linksIn, type LinkedGlossary } from './link-habits';
import { hugoTemplate, jekyllTemplate, servedTemplate } from './served-paths';

export interface GlossaryToLink {
  /** From the project's root, like the globs in `scope`. */
  path: string;
  scope?: string[];
  concepts: Concept[];
}

/** What the pages in a glossary's scope show. */
interface Habits {
  /** One for each link to the glossary. */
  templates: string[];
  /** The addresses of all links, wherever they lead. */
  addresses: string[];
}

/** A placeholder for a translation's folder, so that each translation can learn from the links of all of them. */
const LANGUAGE = '{language}';

/** The templates, by the glossary's path. A glossary whose authors link to its files needs none. */
export async function linkTemplatesOf(
  glossaries: GlossaryToLink[],
  view: View,
  paths: readonly string[],
  signal?: AbortSignal,
): Promise<Map<string, string>> {
  const habits = await habitsOf(glossaries, view, paths, signal);
  const usedFor = (glossary: GlossaryToLink): string[] => habits.get(glossary)!.templates;
  const templates = new Map<string, string>();
  for (const family of groupedBy(glossaries, ({ path }) => withLanguageAs(LANGUAGE, path, path)).values()) {
    const translations = family.filter(({ scope }) => scope !== undefined && scope[0] !== '**');
    const pooled = translations.flatMap((one) => usedFor(one).map((link) => withLanguageAs(LANGUAGE, link, one.path)));
    const ofOriginals = family.flatMap((one) => (translations.includes(one) ? [] : usedFor(one)));
    for (const glossary of family) {
      // A macro finds the reader's language by itself, and an address does not.
      const ofFamily = pooled.length > 0 ? pooled : ofOriginals.filter((link) => !link.includes('](/'));
      const usual = commonest(translations.includes(glossary) ? ofFamily : usedFor(glossary));
      const template =
        usual?.replace(LANGUAGE, languageFolderIn(glossary.path) ?? '') ??
        unusedTemplate(glossary, habits.get(glossary)!, view, paths);
      if (template) templates.set(glossary.path, template);
    }
  }
  return templates;
}

async function habitsOf(
  glossaries: GlossaryToLink[],
  { root, files, context }: View,
  paths: readonly string[],
  signal?: AbortSignal,
): Promise<Map<GlossaryToLink, Habits>> {
  const habits = new Map(glossaries.map((one): [GlossaryToLink, Habits] => [one, { templates: [], addresses: [] }]));
  const readers = glossaries.map((glossary) => {
    const folder = joinPath(root, glossary.path);
    const concepts = new Map(glossary.concepts.map((concept) => [siteIdOf(concept, folder).toLowerCase(), concept]));
    const linked: LinkedGlossary = { path: glossary.path, concepts };
    return { glossary, linked, scope: scopeOf(root, glossary.scope ?? []), site: siteAround(folder, context) };
  });
  await inSlices(readers.length > 0 ? paths : [], signal, (path) => {
    if (!documentFormatOf(path)?.markup) return;
    const holding = readers.filter(({ scope, site }) => holdsAt(scope, path) && (!site || isBuiltBy(site, path)));
    const { usages, addresses } = linksIn(holding.length > 0 ? textOrNothing(path, files) : '');
    for (const { glossary, linked } of holding) {
      const own = habits.get(glossary)!;
      for (const template of usages.flatMap((usage) => templateOfUsage(usage, linked) ?? []))
        own.templates.push(template);
      for (const address of addresses) own.addresses.push(address);
    }
  });
  return habits;
}

/** A file that cannot be read is skipped quietly here, since `check` reports it. */
function textOrNothing(path: string, files: Files): string {
  try {
    return files.read(path);
  } catch {
    return '';
  }
}

/** The commonest spelling of the commonest template. */
function commonest(templates: string[]): string | undefined {
  const largest = (list: string[], keyOf: (template: string) => string): string[] =>
    [...groupedBy(list, keyOf).values()].sort((a, b) => b.length - a.length)[0] ?? [];
  const styleOf = (template: string): string =>
    template === BY_FILE ? template : addressKey(template.replace(/\)$/, ''));
  return largest(largest(templates, styleOf), (template) => template)[0];
}

/** For a glossary that nobody has linked yet. */
function unusedTemplate(
  glossary: GlossaryToLink,
  { addresses }: Habits,
  view: View,
  paths: readonly string[],
): string | undefined {
  const { root, files, context } = view;
  const absolute = joinPath(root, glossary.path);
  const source = glossary.concepts[0]?.sources[0];
  const isFolder = source?.layout === 'file';
  if (!source?.layout || documentFormatOf(source.path)?.markup === undefined) return undefined;
  if (!isFolder && source.path !== absolute) return undefined;
  if (isFolder && !hasOwnPages(absolute, context)) return undefined;
  const site = siteAround(absolute, context);
  if (site?.generator.name === 'Hugo' && source.nearestAnchor === undefined)
    return hugoTemplate(pathFrom(site.folder, absolute), isFolder);
  if (site?.generator.name === 'Jekyll' && isFolder && baseName(absolute).startsWith('_'))
    return jekyllTemplate(pathFrom(site.home, absolute), extensionOf(source.path), textOrNothing(site.config, files));
  const head = isFolder ? '' : textOrNothing(absolute, files);
  return servedTemplate(
    { path: glossary.path, isFolder, head },
    addresses,
    paths.map((page) => pathFrom(root, page)),
  );
}

function languageFolderIn(path: string): string | undefined {
  return path.split('/').find(languageTagOf);
}

/** Replaces the name of `path`'s language folder in `text` with `mark`. */
function withLanguageAs(mark: string, text: string, path: string): string {
  const folder = languageFolderIn(path);
  return folder ? text.replace(new RegExp(`(?<=^|/)${folder}(?=/|$)`), mark) : text;
}
