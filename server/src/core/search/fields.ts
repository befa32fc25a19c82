import { documentFormatOf } from '../documents/formats/index';
import { either } from '../text/either';
import { baseName } from '../text/paths';
import { sequence } from '../text/sequence';
import { isTestFile } from '../text/test-files';

export const FIELDS = ['title', 'path', 'headings', 'text'] as const;

export type Field = (typeof FIELDS)[number];

const DECLARATION = sequence(
  [
    /\b/,
    either([/function\*?|def|fn|func/, /class|interface|enum|struct|trait/, /export (?:const|let|type)/]),
    /[ \t]+([\p{L}_$][\p{L}\p{N}_$]*)/u, // The name that is declared
  ],
  'gu',
);
const GENERATED = either([
  /[-.]lock\.(?:json|ya?ml)$|\.lock$|(?:^|\/)go\.sum$/, // Lock files
  /\.min\.(?:js|css)$/, // Bundles
  /\.(?:js|css|ts)\.map$/, // Source maps
  /\.svg$/, // Drawings
]);

/**
 * Splits a file into the fields that search weighs separately. `name` is its path below the folder searched. This uses
 * a few patterns, since a full parse of every file would take most of the time of a build.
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

/** Generated files contain many names, but are hardly ever what a search is for. */
export function isGenerated(name: string): boolean {
  return GENERATED.test(name);
}

/** Whether it is a test. Pages in a folder such as `spec` are not, since people read them. */
export function isTestCode(name: string): boolean {
  return isTestFile(name) && !/\.(?:mdx?|markdown|rst|adoc)$/i.test(name);
}

function declarations(text: string): string[] {
  return Array.from(text.matchAll(DECLARATION), (match) => match[1]!);
}
