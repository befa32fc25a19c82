import { LONGEST_TITLE, type PageOutline } from '../format';
import { splitAttributes } from './heading-attributes';

const FRONT_MATTER = /^---[ \t]*\r?\n([^]*?)^---[ \t]*$/my;
/**
 * The title, which may be wrapped. It is not read as YAML, which would refuse titles that sites accept, such as
 * `{#if}`.
 */
const TITLE = /^title:(?:[ \t]*[|>][-+]?[ \t]*$)?(.*(?:\r?\n[ \t]+\S.*)*)/im;
const FENCE_OR_HEADING = /^[ \t]*(`{3,}(?!.*`)|~{3,})|^(#{1,6})[ \t]+(.+)/gm;
/** A page that opens with a deeper heading is a fragment, and that heading names only its first part. */
const DEEPEST_TITLE = 2;

export function markdownOutline(text: string, limit = Infinity): PageOutline {
  FRONT_MATTER.lastIndex = 0;
  const frontMatter = FRONT_MATTER.exec(text);
  const headings: string[] = [];
  let fence: string | undefined;
  let firstLevel: number | undefined;
  for (const [, marks, hashes, heading] of text.slice(frontMatter?.[0].length).matchAll(FENCE_OR_HEADING)) {
    if (marks) fence = !fence ? marks : marks.startsWith(fence) ? undefined : fence;
    if (marks || fence) continue;
    firstLevel ??= hashes!.length;
    if (headings.push(splitAttributes(heading!).words) >= limit) break;
  }
  const stated = TITLE.exec(frontMatter?.[1] ?? '')?.[1]!
    .replace(/\s+/g, ' ')
    .trim();
  const title = stated || (firstLevel && firstLevel <= DEEPEST_TITLE ? headings.shift()! : '');
  const plain = title.slice(0, LONGEST_TITLE).replace(/^(["'])(.*)\1$/, '$2');
  return { title: plain.replace(/\s#+\s*$/, '').trim(), headings };
}
