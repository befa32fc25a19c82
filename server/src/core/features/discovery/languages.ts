/** Which language's terms come first, in a project that has several. */
import { DEFAULT_LANGUAGE } from '../../language/index';
import type { Language } from '../../language/language';
import { compareText } from '../../text/fold';
import type { SourceFile } from './tally';

/** English counts double, since it is usually the original, and a translation may be longer than its original. */
const ENGLISH_HEAD_START = 2;
/** In a list of another language's terms, every fourth place goes to a term from the code. */
const CODE_EVERY = 4;

/**
 * The language of the file being worked on comes first, else that of most pages, and then the others by size. If the
 * project has more code than English pages, English comes second and its terms are mixed into the first language's.
 */
export function languagesInTurn(
  files: SourceFile[],
  ofPlace: Language | undefined,
): { languages: Language[]; mixesInCode: boolean } {
  const sizes = new Map<Language, number>([[DEFAULT_LANGUAGE, 0]]);
  let code = 0;
  for (const { language, text, isCode } of files) {
    if (isCode) code += text.length;
    if (!isCode || language !== DEFAULT_LANGUAGE) sizes.set(language, (sizes.get(language) ?? 0) + text.length);
  }
  const claimOf = (language: Language): number =>
    sizes.get(language)! * (language === DEFAULT_LANGUAGE ? ENGLISH_HEAD_START : 1);
  const bySize = [...sizes.keys()].sort((a, b) => claimOf(b) - claimOf(a) || compareText(a.code, b.code));
  const first = ofPlace && sizes.has(ofPlace) ? ofPlace : bySize[0]!;
  const mixesInCode = first !== DEFAULT_LANGUAGE && code > sizes.get(DEFAULT_LANGUAGE)!;
  return { languages: [...new Set([first, ...(mixesInCode ? [DEFAULT_LANGUAGE] : []), ...bySize])], mixesInCode };
}

export function mixed<T>(ofPages: T[], ofCode: T[]): T[] {
  const places = [
    ...ofPages.map((term, at) => ({ term, place: at })),
    ...ofCode.map((term, at) => ({ term, place: (at + 1) * (CODE_EVERY - 1) - 0.5 })),
  ];
  return places.sort((a, b) => a.place - b.place).map(({ term }) => term);
}
