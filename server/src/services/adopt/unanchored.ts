import { ASCIIDOC_GLOSSARY } from '../../core/glossary/formats/asciidoc/index';
import type { GraphFile } from '../../core/glossary/formats/format';
import type { Problem } from '../../host/user-error';

/**
 * Warns of AsciiDoc entries with no anchor, which would otherwise get no links with no explanation. There is one
 * warning, at the first of them.
 */
export function unanchoredProblems(files: readonly GraphFile[]): Problem[] {
  const sources = files
    .flatMap(({ format, concepts }) => (format === ASCIIDOC_GLOSSARY ? concepts : []))
    .map((concept) => concept.sources[0]!)
    .filter(({ anchor }) => anchor === undefined);
  const { 0: first, length } = sources;
  if (!first) return [];
  const cause = length === 1 ? '1 entry has no anchor, so it gets' : `${length} entries have no anchor, so they get`;
  const message = `${cause} no links. Write an id before the term, as in "[[fee]]Fee".`;
  return [{ path: first.path, line: first.nameRange.start.line, message }];
}
