/**
 * Which files are translations of one page. A folder's name is no proof, since `it/` and `id/` often mean something
 * else.
 */
import { isProgram } from '../documents/formats/format';
import { documentFormatOf } from '../documents/formats/index';
import { baseLanguageOf, holdsTranslations, languageTagOf } from '../language/codes';
import { DEFAULT_LANGUAGE } from '../language/index';
import type { Recognised } from '../language/recognise';
import { usualScriptOf } from '../language/scripts';
import { languageShownIn } from '../match/document-language';
import { sequence } from '../text/sequence';

export interface Translation {
  /** The same for all the translations of a page: its path with no language in it. */
  page: string;
  /** A tag, such as `pt-BR`. */
  language: string;
}

interface File {
  path: string;
  name: string;
}

/** A language that a file's path may name. */
interface Mark extends Translation {
  /** The path before the language, which the folders of the other languages share. */
  parent: string;
  /** Whether the file's words, or the form of its path, confirm that it is in this language. */
  isShown: boolean;
}

interface Tally {
  pages: number;
  shown: number;
}

/** A folder `de` or `pages.de`, or the end of a name such as `README.de.md` or `guide_zh-CN.rst`. */
const TAG = sequence(
  [
    /(?<=^|\/)|(?<=[^/])[._-]/, // The start of a name, or a separator inside it
    /([a-z]{2}(?:[-_][a-z\d]{2,4}){0,2})/, // A language, perhaps with a script and a region
    /(?=\/|\.\w+$)/, // The end of the folder's name, or the file's ending
  ],
  'gi',
);
/** Docusaurus names the folders of a translation after its plugins. */
const ORIGINAL_FOLDERS: [translated: string, original: string][] = [
  ['docusaurus-plugin-content-docs/current/', 'docs/'],
  ['docusaurus-plugin-content-docs/', 'versioned_docs/'],
  ['docusaurus-plugin-content-blog/', 'blog/'],
  ['docusaurus-plugin-content-pages/', 'src/pages/'],
];

export class Translations {
  readonly #marks = new Map<string, Mark[]>();
  /** By a mark's parent, then by its language. */
  readonly #tallies = new Map<string, Map<string, Tally>>();
  #pages: Set<string> | undefined;

  /** The pages that have a translation. */
  pages(): ReadonlySet<string> {
    return (this.#pages ??= new Set([...this.#marks.keys()].flatMap((path) => this.of(path)?.page ?? [])));
  }

  add({ path, name }: File, text: string): void {
    const marks = marksOf(name, text);
    if (marks.length === 0) return;
    this.#marks.set(path, marks);
    for (const mark of marks) this.#count(mark, 1);
  }

  delete(path: string): void {
    for (const mark of this.#marks.get(path) ?? []) this.#count(mark, -1);
    this.#marks.delete(path);
  }

  /** Undefined if the path names no language. Such a file may still be the original of translations. */
  of(path: string): Translation | undefined {
    return this.#marks.get(path)?.find((mark) => mark.isShown || this.#isLanguageFolder(mark));
  }

  /** Decides by the neighbouring files, since a page may be too short to recognise, or still be untranslated. */
  #isLanguageFolder({ parent, language }: Mark): boolean {
    const siblings = this.#tallies.get(parent)!;
    const { pages, shown } = siblings.get(language)!;
    return 2 * shown >= pages || siblings.has(DEFAULT_LANGUAGE.code);
  }

  #count({ parent, language, isShown }: Mark, change: number): void {
    this.#pages = undefined;
    const siblings = this.#tallies.get(parent) ?? new Map<string, Tally>();
    const { pages, shown } = siblings.get(language) ?? { pages: 0, shown: 0 };
    if (pages + change === 0) siblings.delete(language);
    else siblings.set(language, { pages: pages + change, shown: shown + (isShown ? change : 0) });
    this.#tallies.set(parent, siblings);
  }
}

/** Whether it is prose whose path may name a language. No other file needs to be added. */
export function mayBeTranslation(name: string): boolean {
  const format = tagsIn(name).length > 0 ? documentFormatOf(name) : undefined;
  return format !== undefined && !isProgram(format);
}

function marksOf(name: string, text: string): Mark[] {
  if (!mayBeTranslation(name)) return [];
  const found = languageShownIn({ text, format: documentFormatOf(name)! });
  return tagsIn(name).map(({ language, before, after, isFolder }): Mark => {
    const folders = before.split('/');
    const holder = isFolder ? (folders.at(-2) ?? '') : '';
    // A `languages/` folder is no proof, since it may be about programming languages.
    const isHeld = holdsTranslations(holder) && !holder.toLowerCase().startsWith('lang');
    const rest = ORIGINAL_FOLDERS.reduce((path, [from, to]) => path.replace(from, to), after);
    const isReadme = /(?:^|\/)[A-Z_]+$/.test(before) && found?.code !== DEFAULT_LANGUAGE.code;
    // Files are grouped by the sign before the tag, so `a.en.md` is evidence for `b.id.md`, but not for `user-id.md`.
    const alike = `${before.slice(0, before.lastIndexOf('/') + 1)}*${name[before.length]}`;
    return {
      language,
      page: (holdsTranslations(holder) ? folders.toSpliced(-2, 1).join('/') : before) + rest,
      parent: isFolder || after.startsWith('/') ? before : alike,
      isShown: isHeld || isReadme || isIn(found, baseLanguageOf(language)),
    };
  });
}

function tagsIn(name: string): { language: string; before: string; after: string; isFolder: boolean }[] {
  const tags = [];
  TAG.lastIndex = 0;
  for (let match; (match = TAG.exec(name));) {
    const { 0: whole, 1: tag, index } = match;
    const language = languageTagOf(tag!);
    // A false match may overlap a real tag, as `to-de` does in `how-to-de.md`, so the search goes on inside it.
    if (!language) TAG.lastIndex = index + 1;
    const isFolder = whole === tag && name[index + whole.length] === '/';
    if (language && (isFolder || whole !== tag))
      tags.push({
        language,
        isFolder,
        before: name.slice(0, index),
        after: name.slice(index + whole.length + Number(isFolder)),
      });
  }
  return tags;
}

function isIn(found: Recognised | undefined, code: string): boolean {
  if (found?.code === 'und') return !['Latn', 'Cyrl'].includes(usualScriptOf(code) ?? '');
  return found !== undefined && (found.code === code || found.alike.includes(code));
}
