import type { Concept, ConceptSource } from '../glossary/concept';
import { ENDINGS, isAsciidoc } from '../glossary/formats/asciidoc/index';
import { editDistance } from '../text/distance';
import { baseName, extensionOf, folderOf, joinPath, pathFrom } from '../text/paths';
import { glossarySiteOf, siteOf, type Page, type Site } from './asciidoc/site';
import type { LinkOrigin, MovedTarget, NamedTarget, TargetKind } from './target-kind';

/** `version@component:module:page$file`, of which only the file is needed. */
const RESOURCE_ID = /^([^@:]+@)?(?:(?:([^:]+):)?([^:]*):)?(?:page\$)?([^:$]+)$/;

const MOST_NEAREST = 3;

/** AsciiDoc's `xref:` and `<<…>>`: an id on the same page, or a file and an id in it. */
export const XREF: TargetKind = {
  conceptsAt,
  targetOf,
  missingAt,
  nearestTo,
  movedTarget,
};

function conceptsAt(target: string, origin: LinkOrigin): Concept[] {
  const site = glossarySiteOf(origin);
  if (!site || !origin.path) return [];
  const { file, id } = partsOf(target);
  const path = file ? fileNamed(file, origin.path, site) : origin.path;
  // The title of a section leads to it too.
  const titled = file || !/[\s\p{Lu}]/u.test(id) ? undefined : origin.graph.named(id);
  for (const page of path ? pagesWith(path, site) : []) {
    const concept = page.concepts.get(id) ?? (titled?.sources.some((one) => page.ids.has(site.placeOf(one))) && titled);
    const counterpart = concept && origin.graph.counterpart(concept);
    if (counterpart) return [counterpart];
  }
  return [];
}

function missingAt(target: string, origin: LinkOrigin, label = ''): string | undefined {
  const site = glossarySiteOf(origin);
  const { file, id } = partsOf(target);
  if (!site || !origin.path || !id || id.includes('{')) return undefined;
  const pages = file ? glossaryPagesAt(file, origin.path, site) : booksWith(origin.path, site);
  if (pages.length === 0 || pages.some((page) => mayHaveId(page, id))) return undefined;
  if (file) return id;
  // With a space or a capital it may be a section's title. Other broken references are reported only if they look meant
  // for the glossary.
  if (/[\s\p{Lu}]/u.test(id) || pages.every(({ concepts }) => concepts.size === 0)) return undefined;
  const isEntry = (words: string): boolean =>
    origin.graph.meanings(words).some(({ sources }) => sources.some((one) => site.entries.has(site.placeOf(one))));
  return nearestTo(id, origin).length > 0 || [label, id.replace(/[-_]+/g, ' ').trim()].some(isEntry) ? id : undefined;
}

/** The pages that a glossary file is part of. Empty for any other file. */
function glossaryPagesAt(file: string, from: string, site: Site): Page[] {
  const path = fileNamed(file, from, site);
  if (!path) return [];
  const isGlossary =
    site.glossaryFiles.has(path) ||
    (site.antoraPlaceOf(path) && [...site.pageAt(path).files].some((one) => site.glossaryFiles.has(one)));
  return isGlossary ? pagesWith(path, site) : [];
}

function mayHaveId({ anchors, isComplete }: Page, id: string): boolean {
  const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]/gu, '');
  return (
    !isComplete ||
    anchors.some((anchor) => {
      if (!anchor.isInDoubt) return anchor.id === id;
      const [known = ''] = anchor.id.split('{');
      return known === anchor.id ? lettersOf(id).includes(lettersOf(known)) : id.startsWith(known);
    })
  );
}

/** The entries whose ids differ from it only by a typo. */
function nearestTo(id: string, origin: LinkOrigin): NamedTarget[] {
  const limit = id.length > 8 ? 2 : id.length > 2 ? 1 : 0;
  return [...glossarySiteOf(origin)!.entries.values()]
    .map(({ concept, source }) => ({ concept, distance: editDistance(id, source.anchor ?? '', limit) }))
    .filter(({ distance }) => distance <= limit)
    .sort((a, b) => a.distance - b.distance)
    .slice(0, MOST_NEAREST)
    .flatMap((entry) => {
      const concept = origin.graph.counterpart(entry.concept);
      const target = concept && targetOf(concept, origin);
      return target ? { target, concept } : [];
    });
}

function movedTarget(target: string, origin: LinkOrigin, newPath: (path: string) => string): MovedTarget {
  const site = siteOf(origin);
  const { file } = partsOf(target);
  const from = site && origin.path && asPage(origin.path, site);
  const to = site && from && file && fileNamed(file, from, site);
  if (!to) return undefined;
  const leftOut = isAsciidoc(file) ? '' : extensionOf(to);
  const start = site.antoraPlaceOf(from)
    ? from
    : [...site.rootsOf(from), from].find((one) => site.truePathOf(joinPath(folderOf(one), file + leftOut)) === to);
  if (!start) return undefined;
  const keepsItsWay = pathFrom(folderOf(newPath(start)), newPath(to)) === pathFrom(folderOf(start), to);
  // Antora's ids start at a module, and not at the page.
  if (keepsItsWay && (newPath(to) === to || !site.antoraPlaceOf(from))) return target;
  const moved = site.antoraPlaceOf(from)
    ? site.antoraPlaceOf(newPath(to))?.family === 'page' && resourceIdOf(newPath(to), newPath(from), site)
    : pathFrom(folderOf(newPath(start)), newPath(to));
  if (!moved || !isAsciidoc(moved) || /[\s,#[\]]/.test(moved)) return null;
  return (leftOut ? moved.slice(0, -extensionOf(moved).length) : moved) + target.trim().slice(file.length);
}

/** Antora's navigation files lie in a module's own folder, and name pages as its pages do. */
function asPage(path: string, site: Site): string {
  const page = joinPath(folderOf(path), `pages/${baseName(path)}`);
  return !site.antoraPlaceOf(path) && site.antoraPlaceOf(page) ? page : path;
}

function targetOf(concept: Concept, origin: LinkOrigin): string | undefined {
  const site = glossarySiteOf(origin);
  if (!site || !origin.path) return undefined;
  const from = site.truePathOf(origin.path);
  for (const source of concept.sources.filter((one) => site.entries.has(site.placeOf(one)))) {
    const target = onSamePage(source, from, site) ?? onOtherPage(source, from, site);
    if (target) return target;
  }
  return undefined;
}

/** A file may be part of several books, and each must have the entry under the same id. */
function onSamePage(source: ConceptSource, from: string, site: Site): string | undefined {
  const pages = site.rootsOf(from).map((root) => site.pageAt(root));
  const anchors = pages.map(({ files, ids }) => (files.has(from) ? ids.get(site.placeOf(source)) : undefined));
  const ids = new Set(anchors.map((anchor) => (anchor?.isUnlisted ? undefined : anchor?.id)));
  return ids.size === 1 ? [...ids][0] || undefined : undefined;
}

function onOtherPage(source: ConceptSource, from: string, site: Site): string | undefined {
  const place = site.placeOf(source);
  // Outside Antora, nothing says where a book that only includes the glossary is published.
  const root = site
    .rootsOf(site.entries.get(place)!.holder)
    .filter(
      (one) => site.antoraPlaceOf(one)?.family === 'page' || (!site.antoraPlaceOf(one) && site.glossaryFiles.has(one)),
    )
    .find((one) => site.pageAt(one).ids.has(place));
  const file = root && root !== from && (site.antoraPlaceOf(root) ? resourceIdOf : relativePathOf)(root, from, site);
  if (!file) return undefined;
  const { id } = site.pageAt(root).ids.get(place)!;
  // `xref:` recognises only the ending `.adoc`. A name with no ending stands for any AsciiDoc file.
  if (extensionOf(file) === '.adoc') return id ? `${file}#${id}` : file;
  const stem = file.slice(0, -extensionOf(file).length);
  return extensionOf(stem) ? undefined : `${stem}#${id}`;
}

/** A partial does not know which module's page includes it. */
function resourceIdOf(root: string, from: string, site: Site): string | undefined {
  const [to, own] = [site.antoraPlaceOf(root)!, site.antoraPlaceOf(from)];
  if (!own) return undefined;
  if (own.component !== to.component)
    return to.name && to.name !== own.name ? `${to.name}:${to.module}:${to.file}` : undefined;
  return own.family === 'page' && own.module === to.module ? to.file : `${to.module}:${to.file}`;
}

/** The path starts at the top-level file that is built, and not at the included file that holds the link. */
function relativePathOf(root: string, from: string, site: Site): string | undefined {
  const starts = site.antoraPlaceOf(from) ? [] : site.rootsOf(from);
  const isSure = starts.every((start) => start === from || (start !== root && site.pageAt(start).files.has(from)));
  const paths = new Set(starts.map((start) => pathFrom(folderOf(start), root)));
  return isSure && paths.size === 1 ? [...paths][0] : undefined;
}

function partsOf(target: string): { file: string; id: string } {
  const [file = '', id] = target.trim().split('#');
  return id !== undefined || file.endsWith('.adoc') ? { file, id: id ?? '' } : { file: '', id: file };
}

/** The true path of the file that a target names. Undefined if it is no AsciiDoc file of the project. */
function fileNamed(written: string, from: string, site: Site): string | undefined {
  const names = isAsciidoc(written) ? [written] : ENDINGS.map((ending) => written + ending);
  const own = site.antoraPlaceOf(from);
  const paths = own
    ? [pageNamed(names[0]!, from, site) ?? []].flat()
    : [...site.rootsOf(from), from].flatMap((start) => names.map((name) => joinPath(folderOf(start), name)));
  return paths.map(site.truePathOf).find((path) => site.pageAt(path).files.has(path));
}

function pageNamed(resourceId: string, from: string, site: Site): string | undefined {
  const own = site.antoraPlaceOf(from)!;
  const [, version, component = own.name, module, file] = RESOURCE_ID.exec(resourceId) ?? [];
  const home =
    component === own.name
      ? own
      : [...site.glossaryFiles].map((path) => site.antoraPlaceOf(path)).find((place) => place?.name === component);
  if (!file || version || !home) return undefined;
  if (module === undefined && file.startsWith('./')) return joinPath(folderOf(from), file);
  return joinPath(home.component, `modules/${module === undefined ? own.module : module || 'ROOT'}/pages/${file}`);
}

/** The books that contain the file. One that only shows it in a listing does not count. */
function booksWith(path: string, site: Site): Page[] {
  return site
    .rootsOf(path)
    .map((root) => site.pageAt(root))
    .filter(({ files, isComplete }) => !isComplete || files.has(site.truePathOf(path)));
}

/** The pages that the file is part of, and the one that it would be by itself. */
function pagesWith(path: string, site: Site): Page[] {
  return [...new Set([...site.rootsOf(path), site.truePathOf(path)])].map((root) => site.pageAt(root));
}
