/** The lines that bring another file into a page: includes, pictures and the entries of Sphinx's toctree. */
import { antoraPlaceOf, includedPath } from '../../glossary/formats/asciidoc/antora';
import { isAsciidoc } from '../../glossary/formats/asciidoc/index';
import type { Analysis } from '../../match/analysis';
import { DOC } from '../../targets/doc';
import { siteAround } from '../../targets/sphinx/site';
import type { MovedTarget } from '../../targets/target-kind';
import { folderOf, joinPath, pathFrom } from '../../text/paths';
import type { Span } from '../../text/span';
import { newPath, type Relocation } from './relocation';

const ASCIIDOC_INCLUDE = /^include::([^\s[][^[\r\n]*)\[/dgm;
/** `.. image::`, or `.. |logo| image::`. */
const RST_OPENING = /\.\. +(?:\|[^|]+\| +)?([\w-]+) ?::/.source;
/** A fence with the directive's name in braces. */
const MYST_OPENING = /[`~:]{3,}\{([\w-]+)\}/.source;
const ARGUMENT = /(\S(?:.*\S)?)/.source;
const DIRECTIVE = new RegExp(`^([ \\t]*)(?:${RST_OPENING}|${MYST_OPENING})[ \\t]*${ARGUMENT}?`, 'dgm');
const TAKES_A_FILE = ['include', 'literalinclude', 'image', 'figure'];
/** `Title <page>` or `page`, but no option. */
const TOCTREE_ENTRY = /^\s*(?:.*<([^<>]+)>|([^\s:](?:.*\S)?))\s*$/d;

/** The path in each such line, with the path that it needs after the moves. */
export function movedInclusions(analysis: Analysis, relocation: Relocation): (Span & { text: MovedTarget })[] {
  const { text, path = '' } = analysis;
  const targets: ReturnType<typeof movedInclusions> = [];
  const follow = (span: Span, moved: (written: string) => MovedTarget): void =>
    void targets.push({ ...span, text: moved(analysis.slice(span)) });
  if (isAsciidoc(path)) {
    for (const found of text.matchAll(ASCIIDOC_INCLUDE))
      follow(spanOf(found, 1), (written) => newAsciidocPath(written, analysis, relocation));
    return targets;
  }
  for (const found of text.matchAll(DIRECTIVE)) {
    const name = found[2] ?? found[3]!;
    if (found[4] && TAKES_A_FILE.includes(name))
      follow(spanOf(found, 4), (written) => newSphinxPath(written, analysis, relocation));
    for (const entry of name === 'toctree' ? toctreeEntries(found, text) : [])
      follow(entry, (written) => DOC.movedTarget!(written, analysis, (file) => newPath(file, relocation)));
  }
  return targets;
}

function toctreeEntries(directive: RegExpExecArray, text: string): Span[] {
  const [opening, indent = '', inRst] = directive;
  const start = directive.index + opening.length;
  const entries: Span[] = [];
  for (const { 0: line, index } of text.slice(start).matchAll(/^.*\S.*$/gm)) {
    if (inRst ? line.search(/\S/) <= indent.length : /^\s*[`~:]{3}/.test(line)) break;
    const entry = TOCTREE_ENTRY.exec(line);
    if (entry) entries.push(spanOf(entry, entry[1] ? 1 : 2, start + index));
  }
  return entries;
}

function newSphinxPath(written: string, { path, context }: Analysis, relocation: Relocation): MovedTarget {
  const isFromTop = written.startsWith('/');
  const start = isFromTop ? siteAround(path!, context)?.folder : folderOf(path!);
  const file = start && joinPath(start, written);
  if (!file || !context.fileExists(file)) return undefined;
  const newStart = isFromTop ? newPath(start, relocation) : folderOf(newPath(path!, relocation));
  const after = pathFrom(newStart, newPath(file, relocation));
  return after === pathFrom(start, file) ? written : (isFromTop ? '/' : '') + after;
}

function newAsciidocPath(written: string, { path, context }: Analysis, relocation: Relocation): MovedTarget {
  const file = includedPath(written, path!);
  if (!file || !context.fileExists(file)) return undefined;
  const [from, to] = [newPath(path!, relocation), newPath(file, relocation)];
  if (includedPath(written, from) === to) return written;
  const [own, place] = [antoraPlaceOf(from), antoraPlaceOf(to)];
  if (!own || !context.fileExists(`${antoraPlaceOf(path!)?.component}/antora.yml`)) return pathFrom(folderOf(from), to);
  if (place?.component !== own.component) return null;
  // A partial does not know which module's page includes it.
  const module = own.family === 'page' && own.module === place.module ? '' : `${place.module}:`;
  return `${module}${place.family}$${place.file}`;
}

function spanOf({ indices }: RegExpExecArray, group: number, offset = 0): Span {
  const [start, end] = indices![group]!;
  return { start: offset + start, end: offset + end };
}
