/** What the names of a repository's folders usually mean. Paths are from the project's root. */

/** What lies above one of these is the project or package that the documents are about. */
const DOCUMENT_FOLDERS = new Set(
  '.terraphim content doc docs documentation glossaries glossary kg manual modules source src wiki'.split(' '),
);

/** A glossary in one of these is there to be tested or shown, and is not the team's own. */
const SAMPLE_FOLDERS = new Set(
  `__fixtures__ __tests__ example examples examplesite fixture fixtures sample samples test test-data testdata tests
  third-party third_party vendor`.split(/\s+/),
);

/** The project or package that a glossary belongs to: `billing` for `billing/docs/terms.csv`. Empty for the root. */
export function ownerOf(path: string): string {
  const folders = path.split('/').slice(0, -1);
  const end = folders.findIndex((name) => DOCUMENT_FOLDERS.has(name.toLowerCase()) || name.includes('*'));
  return folders.slice(0, end < 0 ? undefined : end).join('/');
}

/** The outermost folder of tests or examples that holds the path, if any does. */
export function sampleFolderOf(path: string): string | undefined {
  const folders = path.split('/').slice(0, -1);
  const at = folders.findIndex((name) => SAMPLE_FOLDERS.has(name.toLowerCase()));
  return at < 0 ? undefined : folders.slice(0, at + 1).join('/');
}

/** For each folder, the names of the folders in it. The root is the empty text. */
export function subfoldersOf(paths: readonly string[]): Map<string, Set<string>> {
  const subfolders = new Map<string, Set<string>>();
  for (const folder of new Set(paths.map((path) => path.slice(0, path.lastIndexOf('/') + 1)))) {
    const names = folder.split('/').slice(0, -1);
    for (const [at, name] of names.entries()) {
      const parent = names.slice(0, at).join('/');
      subfolders.set(parent, (subfolders.get(parent) ?? new Set<string>()).add(name));
    }
  }
  return subfolders;
}

/** A folder as a scope: with no slash in it, a name would match at any depth. */
export function scopeOfFolder(folder: string): string {
  return `${folder.replace(/[*?[\]{}()!]/g, '[$&]').replaceAll('[!]', '?')}/**`;
}
