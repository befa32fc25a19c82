import { documentKind } from '../documents/kind';
import { isTestFile } from '../text/test-files';

export const FIELDS = ['title', 'path', 'headings', 'text'] as const;

export type Field = (typeof FIELDS)[number];

const FRONT_MATTER = /^---[ \t]*\r?\n([^]*?)^---[ \t]*$/my;
const FENCE_OR_HEADING = /^[ \t]*(`{3,}(?!.*`)|~{3,})|^(#{1,6})[ \t]+(.+)/gm;
const DECLARATION =
  /\b(?:function\*?|class|interface|enum|struct|trait|def|fn|func|export (?:const|let|type))[ \t]+([\p{L}_$][\p{L}\p{N}_$]*)/gu;
const LONGEST_TITLE = 200;
/** A page that opens with a deeper heading is a fragment, and that heading names only its first part. */
const DEEPEST_TITLE = 2;

/**
 * Splits a file into what search weighs apart. `name` is its path below the folder searched.
 * A few patterns do it: parsing every file in full would take most of the time of a build.
 */
export function fieldsOf(name: string, text: string): Record<Field, string> {
  const path = name.replace(/(?<=[^/])\.[^./]*$/, '').replace(/(?<=^|\/)\d+[-_. ]+(?=\D)/g, '');
  const { title, headings } = isMarkdown(name) ? outline(text) : { title: '', headings: declarations(text) };
  return { title: title || baseName(path), path, headings: headings.join('\n'), text };
}

/** A page's own title, else the file's name. */
export function titleOf(name: string, text: string): string {
  return (isMarkdown(name) && outline(text, 1).title) || baseName(name);
}

/** Lock files, bundles, source maps and drawings name everything, and are hardly ever what a search is for. */
export function isGenerated(name: string): boolean {
  return /(?:[-.]lock\.(?:json|ya?ml)|\.lock|\.svg|\.min\.(?:js|css)|\.(?:js|css|ts)\.map|(?:^|\/)go\.sum)$/.test(name);
}

/** Not the pages of a folder such as `spec`, which people read. */
export function isTestCode(name: string): boolean {
  return isTestFile(name) && !/\.(?:mdx?|markdown|rst|adoc)$/i.test(name);
}

export function baseName(name: string): string {
  return name.slice(name.lastIndexOf('/') + 1);
}

function isMarkdown(name: string): boolean {
  return documentKind(name)?.type === 'markdown';
}

function outline(text: string, limit = Infinity): { title: string; headings: string[] } {
  FRONT_MATTER.lastIndex = 0;
  const frontMatter = FRONT_MATTER.exec(text);
  const headings: string[] = [];
  let fence: string | undefined;
  let firstLevel: number | undefined;
  for (const [, marks, hashes, heading] of text.slice(frontMatter?.[0].length).matchAll(FENCE_OR_HEADING)) {
    if (marks) fence = !fence ? marks : marks.startsWith(fence) ? undefined : fence;
    if (marks || fence) continue;
    firstLevel ??= hashes!.length;
    if (headings.push(heading!) >= limit) break;
  }
  const stated = /^title:(.*)/im.exec(frontMatter?.[1] ?? '')?.[1]!.trim();
  const title = stated || (firstLevel && firstLevel <= DEEPEST_TITLE ? headings.shift()! : '');
  const plain = title.slice(0, LONGEST_TITLE).replace(/^(["'])(.*)\1$/, '$2');
  return { title: plain.replace(/\s#+\s*$/, '').trim(), headings };
}

function declarations(text: string): string[] {
  return Array.from(text.matchAll(DECLARATION), (match) => match[1]!);
}
