import { documentFormatOf } from '../documents/formats/index';
import { baseName } from '../text/paths';
import { isTestFile } from '../text/test-files';

export const FIELDS = ['title', 'path', 'headings', 'text'] as const;

export type Field = (typeof FIELDS)[number];

const DECLARATION =
  /\b(?:function\*?|class|interface|enum|struct|trait|def|fn|func|export (?:const|let|type))[ \t]+([\p{L}_$][\p{L}\p{N}_$]*)/gu;

/**
 * Splits a file into what search weighs apart. `name` is its path below the folder searched.
 * A few patterns do it: parsing every file in full would take most of the time of a build.
 */
export function fieldsOf(name: string, text: string): Record<Field, string> {
  const path = name.replace(/(?<=[^/])\.[^./]*$/, '').replace(/(?<=^|\/)\d+[-_. ]+(?=\D)/g, '');
  const { title, headings } = documentFormatOf(name)?.outline?.(text) ?? { title: '', headings: declarations(text) };
  return { title: title || baseName(path), path, headings: headings.join('\n\n'), text };
}

/** A page's own title, else the file's name. */
export function titleOf(name: string, text: string): string {
  return documentFormatOf(name)?.outline?.(text, 1).title || baseName(name);
}

/** Whether its format has titles and headings. */
export function isPage(name: string): boolean {
  return documentFormatOf(name)?.outline !== undefined;
}

/** Lock files, bundles, source maps and drawings name everything, and are hardly ever what a search is for. */
export function isGenerated(name: string): boolean {
  return /(?:[-.]lock\.(?:json|ya?ml)|\.lock|\.svg|\.min\.(?:js|css)|\.(?:js|css|ts)\.map|(?:^|\/)go\.sum)$/.test(name);
}

/** Not the pages of a folder such as `spec`, which people read. */
export function isTestCode(name: string): boolean {
  return isTestFile(name) && !/\.(?:mdx?|markdown|rst|adoc)$/i.test(name);
}

function declarations(text: string): string[] {
  return Array.from(text.matchAll(DECLARATION), (match) => match[1]!);
}
