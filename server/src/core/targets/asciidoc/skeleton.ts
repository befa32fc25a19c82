/** The parts of an AsciiDoc file that links depend on. They stay the same while its prose is edited. */
import {
  ATTRIBUTE_ENTRY,
  CONDITION,
  headingOf,
  INCLUDE,
  isAttributeList,
  isComment,
  linesOf,
} from '../../documents/formats/asciidoc/lines';
import { inlineIds } from '../../glossary/formats/asciidoc/anchors';
import { opaqueCloserOf } from '../../glossary/formats/asciidoc/preprocess';

const TEXT = 'text';

/** AsciiDoc with the same includes, attributes, titles and anchors. */
export function skeletonOf(text: string): string {
  const kept: string[] = [];
  let closer: string | undefined;
  for (const { text: line } of linesOf(text, 0)) {
    const ids = closer && !closer.startsWith('|') ? [] : inlineIds(line);
    if (closer ? line === closer : opaqueCloserOf(line)) {
      closer = closer ? undefined : opaqueCloserOf(line);
      kept.push(line);
    } else if (closer ? INCLUDE.test(line) && !closer.startsWith('/') : isOfStructure(line)) kept.push(line);
    else if (line !== '' && !isComment(line) && (ids.length > 0 || kept.at(-1) !== TEXT))
      kept.push(TEXT + ids.map((id) => ` [[${id}]]`).join(''));
  }
  return kept.join('\n');
}

function isOfStructure(line: string): boolean {
  if (isComment(line)) return /\b(?:tag|end)::\S/.test(line);
  return (
    isAttributeList(line) ||
    headingOf(line) !== undefined ||
    [ATTRIBUTE_ENTRY, CONDITION, INCLUDE].some((pattern) => pattern.test(line))
  );
}

/** The paths that a file includes, as written, also inside listings. Undefined if there are none. */
export function includesIn(text: string): string[] | undefined {
  if (!text.includes('include::')) return undefined;
  const lines = skeletonOf(text).split('\n');
  return lines.flatMap((line) => INCLUDE.exec(CONDITION.exec(line)?.[3] ?? line)?.[1] ?? []);
}
