/** Picks the few tables that are glossaries from the thousands that are data. */
import { readsAs } from '../../../language/labels';
import { baseName, folderOf, stemOf } from '../../../text/paths';
import type { FoundSource } from '../format';
import { unlessUnreadable } from '../unreadable';
import { mainLanguageOf, type Header } from './columns';

/** A folder with more tables than this holds data, unless a name says otherwise. */
const MOST_IN_A_FOLDER = 10;
const MOST_OPENED_BY_NAME = 100;
const MOST_OPENED_ON_CHANCE = 30;

/** `isOnChance` means that nothing in the path suggests a glossary, so `headersOf` may skip a large file. */
export function findTables(paths: string[], headersOf: (path: string, isOnChance: boolean) => Header[]): FoundSource[] {
  const inFolder = new Map<string, number>();
  for (const path of paths) inFolder.set(folderOf(path), (inFolder.get(folderOf(path)) ?? 0) + 1);
  const isHinted = (path: string): boolean =>
    [stemOf(path), baseName(folderOf(path))].some(
      (name) => readsAs('glossaryFile', name) || readsAs('possibleGlossaryFile', name),
    );
  const isNamed = (path: string): boolean => readsAs('glossaryFile', stemOf(path));

  const nearestFirst = paths.toSorted((a, b) => a.split('/').length - b.split('/').length);
  const named = [...nearestFirst.filter(isNamed), ...nearestFirst.filter((path) => !isNamed(path) && isHinted(path))];
  const others = nearestFirst.filter((path) => !isHinted(path) && inFolder.get(folderOf(path))! <= MOST_IN_A_FOLDER);
  return [...named.slice(0, MOST_OPENED_BY_NAME), ...others.slice(0, MOST_OPENED_ON_CHANCE)].flatMap((path) => {
    const headers = unlessUnreadable(() => headersOf(path, !isHinted(path))) ?? [];
    const header = headers.find((one) => isNamed(path) || isOfGlossary(one, isHinted(path)));
    // A file that is named as a glossary is offered even if it cannot be read, so that the user learns why.
    return header || isNamed(path) ? { path, language: header && mainLanguageOf(header) } : [];
  });
}

/** Whether the header is a glossary's. "Name, Description" could head any list, and "en, de" any translated strings. */
function isOfGlossary({ columns }: Header, isHinted: boolean): boolean {
  const forTerms = columns.filter(({ role }) => role === 'term');
  const explains = columns.some(({ role }) => role === 'description' || role === 'avoid' || role === 'replacement');
  const isPlain = forTerms.some(({ name }) => readsAs('glossaryColumn', name));
  const spellsOut = isPlain && columns.some(({ role }) => role === 'fullName');
  if (isHinted)
    return (
      spellsOut ||
      (isPlain && explains) ||
      forTerms.filter(({ language }) => language).length > 1 ||
      (explains && columns.length <= 3)
    );
  // A table of courses or loans has a "Term" and a "Description" too, so most columns must be recognised.
  return ((isPlain && explains) || spellsOut) && 2 * columns.filter(({ role }) => role).length > columns.length;
}
