/** Brings the translations of a page together, and picks the one to show. */
import { baseLanguageOf } from '../language/codes';
import { DEFAULT_LANGUAGE } from '../language/index';
import { compareText } from '../text/fold';
import { groupedBy } from '../text/groups';
import type { Evidence } from './bm25';
import type { SearchIndex } from './search-index';
import type { Translation } from './translations';

export interface FoldingInput {
  index: SearchIndex;
  /** The reader's language, as a tag. */
  reader: string;
  scores: Float64Array;
  standings: Uint16Array;
  /** The files that have each word of the query. */
  signs: Evidence[];
}

export interface Folded {
  /** One file for each result. */
  leaders: number[];
  /** For a leader with translations: itself, then the others. */
  pages: Map<number, Version[]>;
}

interface Version {
  file: number;
  translation: Translation;
}

/** Shows a page in the reader's language, unless another translation matches more of the query. */
export function foldTranslations(found: number[], { index, reader, scores, standings, signs }: FoldingInput): Folded {
  const { files, translations } = index;
  const translated = translations.pages();
  if (translated.size === 0) return { leaders: found, pages: new Map() };
  const wordsHeld = new Uint16Array(files.length);
  for (const evidence of new Set(signs)) for (const file of evidence.files) wordsHeld[file]!++;
  const folded: Folded = { leaders: [], pages: new Map() };
  const versions: Version[] = [];
  for (const file of found) {
    const { path, name, language } = files[file]!;
    const translation = translations.of(path) ?? { page: name, language: language.code };
    if (translated.has(translation.page)) versions.push({ file, translation });
    else folded.leaders.push(file);
  }
  const nearness = ({ translation }: Version): number => nearnessOf(translation.language, reader);
  for (const page of groupedBy(versions, ({ translation }) => translation.page).values()) {
    page.sort(
      (a, b) =>
        standings[b.file]! - standings[a.file]! ||
        wordsHeld[b.file]! - wordsHeld[a.file]! ||
        nearness(b) - nearness(a) ||
        scores[b.file]! - scores[a.file]! ||
        compareText(files[a.file]!.path, files[b.file]!.path),
    );
    // A second file in the same language, such as `a.md` beside `en/a.md`, is a separate result.
    const byLanguage = new Map<string, Version>();
    for (const version of page) {
      if (byLanguage.has(version.translation.language)) folded.leaders.push(version.file);
      else byLanguage.set(version.translation.language, version);
    }
    folded.leaders.push(page[0]!.file);
    if (byLanguage.size > 1) folded.pages.set(page[0]!.file, [...byLanguage.values()]);
  }
  return folded;
}

/** How well a language suits the reader: their exact tag is best, then another region's, then English. */
function nearnessOf(tag: string, reader: string): number {
  const base = baseLanguageOf(tag);
  const ranks = [
    base === DEFAULT_LANGUAGE.code,
    base === baseLanguageOf(reader),
    tag.toLowerCase() === reader.toLowerCase(),
  ];
  return ranks.lastIndexOf(true);
}
