/** Which glossaries are translations, and of which pages. Paths are from the project's root. */
import { isProgram } from '../../core/documents/formats/format';
import { documentFormatOf } from '../../core/documents/formats/index';
import { baseLanguageOf, holdsTranslations, languageTagOf } from '../../core/language/codes';
import { baseName } from '../../core/text/paths';
import { scopeOfFolder, subfoldersOf } from './layout';

export interface Translation {
  language?: string;
  /** Undefined if it applies everywhere, and empty if the project has no page in its language. */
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

/** The language of the pages that are in no language's folder. */
const USUAL_LANGUAGE = 'en';

/** `glossary.fr.md`, `terms_pt-br.csv`. */
const NAME_WITH_TAG = /^(.+?)([._-])([a-z]{2}(?:[-_][a-z]{2,4})?)(\.[^.]+)$/i;

export function translationsAmong(sources: readonly string[], paths: readonly string[]): Map<string, Translation> {
  const languageFolders = languageFoldersOf(paths, sources);
  const foldersIn = (isWanted: (language: string) => boolean): string[] =>
    [...languageFolders].flatMap(([folder, language]) => (isWanted(language) ? scopeOfFolder(folder) : []));
  const marks = new Map<string, Mark>();
  for (const source of sources) {
    const mark = folderMark(source, languageFolders) ?? nameMark(source, sources, languageFolders, paths);
    if (mark) marks.set(source, mark);
  }
  return new Map(
    sources.map((source): [string, Translation] => {
      const mark = marks.get(source);
      const name = baseName(mark?.rest ?? source);
      const twins = [...marks].flatMap(([other, its]) => (other !== source && baseName(its.rest) === name ? its : []));
      if (mark && !isUsual(mark.language)) {
        // A site may have several trees of pages, each with a folder for the language. A second glossary means a second site.
        const isOnlyOne = twins.every(({ language }) => language !== mark.language);
        const trees = isOnlyOne ? foldersIn((language) => language === mark.language) : [];
        return [source, { language: mark.language, scope: [...new Set([...mark.globs, ...trees])].sort() }];
      }
      // The original applies to the whole project except the pages in other languages, whether or not those have a
      // glossary.
      const translated = twins.flatMap(({ globs }) => globs.filter((glob) => !mark?.globs.includes(glob)));
      const others = mark || twins.length > 0 ? foldersIn((language) => !isUsual(language)) : [];
      const exceptions = [...new Set([...translated, ...others])].sort().map((glob) => `!${glob}`);
      return [source, { language: mark?.language, scope: exceptions.length > 0 ? ['**', ...exceptions] : undefined }];
    }),
  );
}

function isPage(path: string): boolean {
  const format = documentFormatOf(path);
  return format !== undefined && !isProgram(format);
}

function isUsual(language: string): boolean {
  return baseLanguageOf(language) === USUAL_LANGUAGE;
}

/** `it/` and `hr/` are as often departments, so a folder's name alone does not make it a language. */
function languageFoldersOf(paths: readonly string[], sources: readonly string[]): Map<string, string> {
  const folders = new Map<string, string>();
  // Folders of translated pictures or messages would only lengthen each scope.
  const pages = [...paths.filter(isPage), ...sources.map((source) => `${source}/`)];
  for (const [parent, names] of subfoldersOf(pages)) {
    const tagged = [...names].filter(languageTagOf);
    const areLanguages =
      holdsTranslations(baseName(parent)) ||
      tagged.some(isUsual) ||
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

/**
 * A language tag in a file's name counts only if another glossary has the same name without it, or with another tag.
 */
function nameMark(
  source: string,
  sources: readonly string[],
  languageFolders: Map<string, string>,
  paths: readonly string[],
): Mark | undefined {
  const [, stem, separator, written = '', ending = ''] = NAME_WITH_TAG.exec(source) ?? [];
  const language = languageTagOf(written);
  const rest = stem + ending;
  const hasTwin = sources.some(
    (other) => other !== source && baseName(other.replace(NAME_WITH_TAG, '$1$4')) === baseName(rest),
  );
  if (!language || !hasTwin) return undefined;
  const folders = [...languageFolders].filter(([, tag]) => tag === language).map(([folder]) => scopeOfFolder(folder));
  const pageEnding = `${separator}${written}${ending}`;
  const hasPages = paths.some((path) => path !== source && path.endsWith(pageEnding));
  return { language, rest, globs: [...folders, ...(hasPages ? [`*${pageEnding}`] : [])] };
}
