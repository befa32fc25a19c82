/** What one link must say after a rename or a move. */
import { slug } from 'github-slugger';
import type { Link } from '../../documents/structure';
import type { Concept } from '../../glossary/concept';
import { localIdOf } from '../../glossary/concept-table';
import { isIndexPage } from '../../glossary/formats/finding';
import { isMarkdownPage } from '../../glossary/formats/markdown/entries';
import { pageEndingOf } from '../../glossary/formats/index';
import { siteIdOf } from '../../glossary/link-template';
import { readTitle } from '../../glossary/title';
import type { Analysis } from '../../match/analysis';
import { conceptUrl, relativeUrl } from '../../targets/destination';
import { targetKindOf } from '../../targets/index';
import { baseUrlOf, graphFileAt, placeOf } from '../../targets/places';
import { conceptsAtSiteAddress } from '../../targets/site-addresses';
import type { LinkOrigin, MovedTarget } from '../../targets/target-kind';
import { encodePath } from '../../text/escapes';
import { termKey } from '../../text/fold';
import { extensionOf, folderOf, isUnderFolder, stemOf } from '../../text/paths';
import { newAnchor, newAnchorInId, newId, newPath, type Relocation } from './relocation';

type WrittenLink = Pick<Link, 'targetKind' | 'target'>;

/** The ending that a site gives a page in place of its own. */
const SERVED_ENDING = /\.html?$/i;
/** Between double brackets these end a name, so a name that has one is linked by its id. */
const WIKI_MARKS = /[[\]|#]/;

export function newTarget(link: WrittenLink, analysis: Analysis, relocation: Relocation): MovedTarget {
  const target = analysis.slice(link.target);
  const { conceptsAt, movedTarget } = targetKindOf(link);
  if (movedTarget) return movedTarget(target, analysis, (path) => newPath(path, relocation));
  if (link.targetKind === 'wiki') return newWikiTarget(target, analysis, relocation);
  if (link.targetKind !== 'macro') return newAddress(target, analysis, relocation, analysis.graphFile !== undefined);
  const [concept] = conceptsAt(target, analysis);
  return concept && (newSiteTarget(target, concept, relocation) ?? target);
}

/**
 * The same as `newTarget`, for a URL, a path or a `kg:` id. With `mayBeMissing`, a relative path is updated even if its
 * file does not exist yet.
 */
export function newAddress(
  target: string,
  origin: LinkOrigin,
  relocation: Relocation,
  mayBeMissing = false,
): string | undefined {
  const [concept] = targetKindOf({}).conceptsAt(target, origin);
  if (concept && conceptsAtSiteAddress(target, origin).length > 0)
    return newSiteTarget(target, concept, relocation) ?? target;
  if (/^kg:/i.test(target))
    return (
      concept && (newId(concept, relocation) === localIdOf(concept) ? target : conceptUrl(newId(concept, relocation)))
    );

  const { path: document, graph, context } = origin;
  const place = placeOf(target, origin);
  if (!place || !document || /[{}]|<%/.test(target)) return undefined;
  const [, written = '', query = '', fragment = ''] = /^([^?#]*)([^#]*)(.*)/s.exec(target)!;
  const page = place.anchor && (pageAt(place.path, origin) ?? concept?.sources[0]?.path);
  const anchor = page ? newAnchor(place.anchor!, page, relocation) : place.anchor;
  const suffix = query + (anchor === place.anchor ? fragment : `#${encodePath(anchor!)}`);
  if (written === '') return suffix;

  const root = [baseUrlOf(context), '/'].find((prefix) => prefix && target.startsWith(prefix));
  const isKnown = (path: string): boolean =>
    pageAt(path, origin) !== undefined || context.fileExists(path.replace(/\/$/, ''));
  // A site serves `guide.md` as the folder `guide/`, and its authors' relative links start there.
  const asServed = root || isKnown(place.path) ? undefined : placeOf(target, { ...origin, path: `${document}/index` });
  const isServed = asServed !== undefined && !extensionOf(asServed.path) && !!graphFileAt(asServed.path, graph);
  const path = isServed ? asServed.path : place.path;
  if (!isKnown(path) && (root || !mayBeMissing)) return undefined;

  const startOf = (page: string): string => (isServed ? page : folderOf(page));
  const [before, after] = [
    relativeUrl(root ? context.root : startOf(document), path),
    relativeUrl(
      root ? newPath(context.root, relocation) : startOf(newPath(document, relocation)),
      newPlace(path, origin, relocation),
    ),
  ];
  if (before === after) return written + suffix;
  const opening = root ?? (written.startsWith('./') && !after.startsWith('../') ? './' : '');
  return opening + (after || '.') + (written.endsWith('/') ? '/' : '') + suffix;
}

/**
 * Whether VS Code's own link updater will change this link. It reads the link from the old folder, so it would break
 * one that we had already updated.
 */
export function isLeftToEditor(link: WrittenLink, analysis: Analysis, relocation: Relocation): boolean {
  const { path = '' } = analysis;
  const target = analysis.slice(link.target);
  if ((link.targetKind ?? 'address') !== 'address' || !isMarkdownPage(path) || /^(?:[/#]|[\w+.-]+:)/.test(target))
    return false;
  return (relocation.leftToEditor ?? []).some((moved) =>
    moved === path
      ? folderOf(newPath(path, relocation)) !== folderOf(path)
      : isUnderFolder(moved, path) && target.startsWith('..'),
  );
}

/** The glossary file that a path names, whether it has the file's own ending, `.html` or none. */
function pageAt(path: string, { graph, context }: LinkOrigin): string | undefined {
  const isServed = SERVED_ENDING.test(path) && !context.fileExists(path);
  return graphFileAt(isServed ? path.replace(SERVED_ENDING, '') : path, graph)?.path;
}

/** The path after the moves, in the form that the link used: with the file's ending, `.html` or none. */
function newPlace(path: string, origin: LinkOrigin, relocation: Relocation): string {
  const page = pageAt(path, origin);
  const moved = newPath(page ?? path.replace(/\/$/, ''), relocation);
  if (page === undefined || page === path) return moved;
  if (folderOf(page) === path.replace(/\/$/, '') && isIndexPage(moved)) return folderOf(moved);
  return moved.slice(0, moved.length - extensionOf(moved).length) + (SERVED_ENDING.exec(path)?.[0] ?? '');
}

/** A templated link with the concept's new id in place of the last occurrence of its old one. */
function newSiteTarget(target: string, concept: Concept, relocation: Relocation): string | undefined {
  const {
    template,
    sources: [source],
  } = concept;
  if (!template || !source || source.slug) return undefined;
  const path = newPath(source.path, relocation);
  const anchor = source.anchor && newAnchorInId(source.anchor, source.path, relocation);
  const id = siteIdOf({ ...concept, sources: [{ ...source, path, anchor }] }, newPath(template.folder, relocation));
  const at = target.toLowerCase().lastIndexOf(template.id.toLowerCase());
  return at < 0 || id === template.id ? undefined : target.slice(0, at) + id + target.slice(at + template.id.length);
}

function newWikiTarget(target: string, origin: LinkOrigin, relocation: Relocation): string | undefined {
  const [, folder = '', file = '', section] = /^([^#]*\/)?(.*?)(?:#(.*))?$/s.exec(target.trim())!;
  const extension = pageEndingOf(file);
  const page = file.slice(0, file.length - extension.length);
  const isThePage = (path: string): boolean => stemOf(path).toLowerCase() === page.toLowerCase();
  const [concept] = targetKindOf({ targetKind: 'wiki' }).conceptsAt(target, origin);
  // A link to a whole glossary page names no concept.
  const before = concept ? concept.sources[0]?.path : origin.graph.whole.paths.find(isThePage);
  const title = concept && relocation.names.get(concept);
  const name = title && readTitle(title).name;
  if (before === undefined) return undefined;
  if (!isThePage(before)) return name && WIKI_MARKS.test(name) ? newId(concept, relocation) : (name ?? target);
  const path = newPath(before, relocation);
  const stem = stemOf(path) === stemOf(before) ? page : stemOf(path);
  const keepsFolder = folderOf(path) === folderOf(before);
  const namesIt = title !== undefined && section === concept!.name && !WIKI_MARKS.test(name!);
  const isItsName = title !== undefined && section !== undefined && termKey(section) === termKey(concept!.name);
  const anchor = isItsName ? (concept!.sources[0]!.anchor ?? slug(section)) : section;
  const newSection = namesIt ? name : anchor && newAnchorInId(anchor, before, relocation);
  if (path === before && newSection === section) return target;
  return `${keepsFolder ? folder : ''}${stem}${extension}${newSection === undefined ? '' : `#${newSection}`}`;
}
