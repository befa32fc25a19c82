/** Which pages show what a glossary's authors like to link. */
import { folderOf } from '../../core/text/paths';
import type { PageLinks } from './link-census';

/** A page with fewer links may lack none by chance. */
const FEWEST_LINKS_OF_A_RUN = 3;
/** Authors who link more than this share of what they mention may well leave nothing out of a page. */
const SPARING = 1 / 5;
/** So many pages that mention terms and link none make a folder a section where nobody links. */
const FEWEST_IN_SECTION = 5;

/**
 * Leaves out the pages on which Link Terms seems to have been tried: every term is linked, among pages that link few.
 * Where most pages are so, that is the team's way, and they count.
 */
export function withoutTrialRuns(pages: PageLinks[]): PageLinks[] {
  const others = pages.filter(({ linked, unlinked }) => unlinked.length > 0 || linked.length < FEWEST_LINKS_OF_A_RUN);
  const isFew = pages.length - others.length < others.filter(mentionsTerms).length;
  return isFew && linkedShareOf(others) < SPARING ? others : pages;
}

/** Leaves out the sections where nobody links, such as a changelog. They say nothing about any one term. */
export function inLinkingSections(pages: PageLinks[]): PageLinks[] {
  const mentioning = new Map<string, number>();
  const linking = new Set<string>();
  for (const page of pages.filter(mentionsTerms)) {
    for (const folder of foldersAround(page.path)) {
      mentioning.set(folder, (mentioning.get(folder) ?? 0) + 1);
      if (page.linked.length > 0) linking.add(folder);
    }
  }
  const isSilent = (folder: string): boolean =>
    !linking.has(folder) && (mentioning.get(folder) ?? 0) >= FEWEST_IN_SECTION;
  return pages.filter(({ path }) => !foldersAround(path).some(isSilent));
}

/** Of all the terms that the pages mention, each counted once a page. */
export function linkedShareOf(pages: PageLinks[]): number {
  const count = (kind: 'linked' | 'unlinked'): number => pages.reduce((sum, page) => sum + page[kind].length, 0);
  return count('linked') / (count('linked') + count('unlinked'));
}

function mentionsTerms({ linked, unlinked }: PageLinks): boolean {
  return linked.length + unlinked.length > 0;
}

function foldersAround(path: string): string[] {
  return path.includes('/') ? [folderOf(path), ...foldersAround(folderOf(path))] : [];
}
