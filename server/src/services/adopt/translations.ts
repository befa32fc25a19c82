/** Which glossaries are translations, and of which pages. Paths are from the project's root. */
import { baseLanguageOf, languageTagOf } from '../../core/language/codes';
import { baseName } from '../../core/text/paths';
import { holdsTranslations, scopeOfFolder, subfoldersOf } from './layout';

export interface Translation {
  language?: string;
  /** Undefined if it holds everywhere, and empty if the project has no page in its language. */
  scope?: string[];
}

/** A language that a path names. */
interface Mark {
  language: string;
  /** The path without it, which the translations of one glossary share. */
  rest: string;
  /** The pages in that language. */
  globs: string[];
}

/** Where a site does not set one language apart, this is taken to be the one that the rest of the project is in. */
const USUAL_LANGUAGE = 'en';

/** `glossary.fr.md`, `terms_pt-br.csv`. */
const NAME_WITH_TAG = /^(.+?)[._-]([a-z]{2}(?:[-_][a-z]{2,4})?)(\.[^.]+)$/i;

export function translationsAmong(sources: readonly string[], paths: readonly string[]): Map<string, Translation> {
  const languageFolders = languageFoldersOf(paths, sources);
  const marks = new Map<string, Mark>();
  for (const source of sources) {
    const mark = folderMark(source, languageFolders) ?? nameMark(source, sources, languageFolders, paths);
    if (mark) marks.set(source, mark);
  }
  return new Map(
    sources.map((source): [string, Translation] => {
      const mark = marks.get(source);
      const name = baseName(mark?.rest ?? source);
      if (mark && baseLanguageOf(mark.language) !== USUAL_LANGUAGE)
        return [source, { language: mark.language, scope: mark.globs }];
      const twins = [...marks].filter(([other, { rest }]) => other !== source && baseName(rest) === name);
      const elsewhere = new Set(twins.flatMap(([, { globs }]) => globs));
      for (const glob of mark?.globs ?? []) elsewhere.delete(glob);
      return [source, { language: mark?.language, scope: allBut([...elsewhere], source, languageFolders) }];
    }),
  );
}

/** The original holds for the whole project, but for the pages in other languages, with or without a glossary. */
function allBut(translated: string[], source: string, languageFolders: Map<string, string>): string[] | undefined {
  const own = [...languageFolders.keys()].find((folder) => `${source}/`.startsWith(`${folder}/`));
  const siblings = [...languageFolders.keys()].filter((folder) => folder !== own && own && isSibling(folder, own));
  const globs = [...new Set([...translated, ...siblings.map(scopeOfFolder)])].sort();
  return globs.length > 0 ? ['**', ...globs.map((glob) => `!${glob}`)] : undefined;
}

function isSibling(a: string, b: string): boolean {
  return a.slice(0, a.lastIndexOf('/') + 1) === b.slice(0, b.lastIndexOf('/') + 1);
}

/** `it/` and `hr/` are as often departments, so a folder's name alone does not make it a language. */
function languageFoldersOf(paths: readonly string[], sources: readonly string[]): Map<string, string> {
  const folders = new Map<string, string>();
  for (const [parent, names] of subfoldersOf(paths)) {
    const tagged = [...names].filter(languageTagOf);
    const areLanguages =
      holdsTranslations(baseName(parent)) ||
      tagged.some((name) => baseLanguageOf(name) === USUAL_LANGUAGE) ||
      (tagged.length >= 3 && tagged.length * 2 > names.size);
    const prefix = parent && `${parent}/`;
    for (const name of tagged) {
      const mirrorsSource = sources.some(
        (source) =>
          parent !== '' &&
          source.startsWith(`${prefix}${name}/`) &&
          sources.includes(prefix + source.slice(prefix.length + name.length + 1)),
      );
      if (areLanguages || mirrorsSource) folders.set(prefix + name, languageTagOf(name)!);
    }
  }
  return folders;
}

function folderMark(source: string, languageFolders: Map<string, string>): Mark | undefined {
  const names = source.split('/');
  for (let end = 1; end <= names.length; end++) {
    const folder = names.slice(0, end).join('/');
    const language = languageFolders.get(folder);
    if (language) return { language, rest: names.toSpliced(end - 1, 1).join('/'), globs: [scopeOfFolder(folder)] };
  }
  return undefined;
}

/** A file's name is taken at its word only beside another that differs in nothing else. */
function nameMark(
  source: string,
  sources: readonly string[],
  languageFolders: Map<string, string>,
  paths: readonly string[],
): Mark | undefined {
  const [, stem, written = '', ending = ''] = NAME_WITH_TAG.exec(source) ?? [];
  const language = languageTagOf(written);
  const rest = stem + ending;
  const hasTwin = sources.some((other) => other !== source && other.replace(NAME_WITH_TAG, '$1$3') === rest);
  if (!language || !hasTwin) return undefined;
  const folders = [...languageFolders].filter(([, tag]) => tag === language).map(([folder]) => scopeOfFolder(folder));
  const pageEnding = `.${written}${ending}`;
  const hasPages = paths.some((path) => path !== source && path.endsWith(pageEnding));
  return { language, rest, globs: [...folders, ...(hasPages ? [`*${pageEnding}`] : [])] };
}
