/** How the page formats distinguish a glossary from a project's other pages. */
import { isLabel } from '../../language/page-labels';
import { baseName, folderOf, stemOf } from '../../text/paths';
import type { FoundSource, GraphFile } from './format';
import { unlessUnreadable } from './unreadable';

/** A page with a glossary's name but fewer terms than this is only about glossaries. */
const FEWEST_TERMS = 2;

export function isIndexPage(path: string): boolean {
  return /^(?:_?index|readme)(?:\.[\w-]+)?$/i.test(stemOf(path));
}

/** Whether the file is named like a glossary. For an index page, its folder's name counts. */
export function hasGlossaryName(path: string): boolean {
  const name = isIndexPage(path) ? baseName(folderOf(path)) : stemOf(path);
  return isLabel('glossaryName', name);
}

export function hasExactName(path: string): boolean {
  return isLabel('exactName', stemOf(path));
}

/**
 * The pages that are named like a glossary and have terms, less those that another of them includes. A page with the
 * exact name is kept even if none of its terms can be read, so that the user learns why.
 */
export function findNamed(
  paths: readonly string[],
  isOfFormat: (path: string) => boolean,
  read: (path: string) => GraphFile,
): FoundSource[] {
  const included = new Set<string>();
  const holdsTerms = (path: string): boolean => {
    const { concepts, faults = [], unused = [] } = read(path);
    for (const { sources } of concepts) if (sources[0]!.path !== path) included.add(sources[0]!.path);
    if (hasExactName(path) && concepts.length === 0) return faults.length + unused.length > 0;
    const steps = concepts.filter(({ name }) => isLabel('instruction', name));
    if (!hasExactName(path) && (isLabel('aboutName', stemOf(path)) || 2 * steps.length > concepts.length)) return false;
    return concepts.filter(({ description }) => description).length >= FEWEST_TERMS;
  };
  const found = paths.filter(
    (path) =>
      hasGlossaryName(path) &&
      !path.includes('/.github/') &&
      isOfFormat(path) &&
      unlessUnreadable(() => holdsTerms(path)),
  );
  return found.flatMap((path) => (included.has(path) ? [] : [{ path }]));
}
