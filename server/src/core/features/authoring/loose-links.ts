/**
 * Links and paths that no parser lists: those in comments, code, plain text and other tools' settings. In a comment or
 * in plain prose, a rename updates them. Elsewhere a program may depend on them, so they are only reported.
 */
import { PLAIN_TEXT } from '../../documents/formats/plain-text';
import { isGenerated } from '../../documents/generated';
import type { Link } from '../../documents/structure';
import type { Analysis } from '../../match/analysis';
import { macroLinksIn } from '../../targets/macro';
import { placeOf } from '../../targets/places';
import type { LinkOrigin } from '../../targets/target-kind';
import { decodeUrl, escapeRegExp } from '../../text/escapes';
import { extensionOf, joinPath } from '../../text/paths';
import { contains, overlapping, overlaps, spansOf, type Edit, type Span } from '../../text/span';
import { newAddress, newTarget } from './new-target';
import { newPath, type Relocation } from './relocation';
import { staleAddressesOf, type StaleAddresses } from './stale-addresses';

const PATH_CHARACTER = /[^\s"'`<>()[\]{}|,;=*\\]/.source;
/** AsciiDoc's `include::` and `xref:`, or a label such as `see:`. */
const OPENING = /^(?!kg:)[a-z]+::?(?!\/\/)/i;
/** A sentence's last mark, or the line number after a file's name. */
const CLOSING = /(?::\d+)*[.:!?]*$/;
/** The target of a `[[wiki link]]`. Straight after a name, double brackets are an index in code. */
const WIKI_TARGET = /(?<=(?<![\w\])])\[\[)[^[\]|\r\n]+(?=(?:\|[^[\]\r\n]*)?\]\])/g;

/** The edits to such links, and the links that cannot be edited. It skips the spans in `done`. */
export function looseLinksIn(
  analysis: Analysis,
  relocation: Relocation,
  done: Span[],
): { edits: Edit[]; stranded: Span[] } {
  const stale = staleAddressesOf(analysis.graph, relocation, analysis.context.root);
  const [edits, stranded]: [Edit[], Span[]] = [[], []];
  const isMoved = analysis.path !== undefined && newPath(analysis.path, relocation) !== analysis.path;
  const isDone = (span: Span): boolean => [done, edits].some((spans) => spans.some((one) => overlaps(one, span)));
  for (const link of namedLinksIn(analysis)) {
    const text = newTarget(link, analysis, relocation);
    if (!text || text === analysis.slice(link.target) || isDone(link.target)) continue;
    if (mayEdit(link.target, analysis)) edits.push({ ...link.target, text });
  }
  for (const span of pathsIn(analysis.text, stale.spacedNames)) {
    const written = analysis.slice(span);
    if (!stale.mayBeIn(written) && !(isMoved && written.startsWith('.'))) continue;
    const text = newPathAsWritten(written, analysis, relocation, stale);
    if ((text === undefined ? !stale.mayInclude(written) : text === written) || isDone(span)) continue;
    if (text !== undefined && mayEdit(span, analysis)) edits.push({ ...span, text });
    else stranded.push(span);
  }
  return { edits, stranded };
}

/** Wiki links and a site's macros, wherever they stand. */
function namedLinksIn({ text, graph }: Analysis): Pick<Link, 'targetKind' | 'target'>[] {
  return [
    ...spansOf(text, 0, WIKI_TARGET).map((target) => ({ targetKind: 'wiki' as const, target })),
    ...macroLinksIn(text, { codeBlocks: [], codeSpans: [], comments: [] }, graph),
  ];
}

/** The words that have the look of a path or an address. */
function pathsIn(text: string, spacedNames: string[]): Span[] {
  const word = new RegExp(`(?:${[...spacedNames.map(escapeRegExp), PATH_CHARACTER].join('|')}){1,500}`, 'g');
  return Array.from(text.matchAll(word)).flatMap(({ 0: found, index }) => {
    if (!/[/.#:]./.test(found)) return [];
    const start = index + (OPENING.exec(found)?.[0].length ?? 0);
    const end = index + found.search(CLOSING);
    return /[/.#:]./.test(text.slice(start, end)) ? { start, end } : [];
  });
}

/**
 * What a path must say after the moves, or undefined if it is not known to lead anywhere. It may be relative to the
 * document or to the project's root.
 */
function newPathAsWritten(
  written: string,
  analysis: Analysis,
  relocation: Relocation,
  stale: StaleAddresses,
): string | undefined {
  const { path, graph, context } = analysis;
  const fromRoot: LinkOrigin = { path: joinPath(context.root, 'page'), graph, context };
  const isMovedPage = path !== undefined && newPath(path, relocation) !== path && analysis.format?.markup;
  for (const origin of /^(?:\.\.|#)/.test(written) ? [analysis] : [analysis, fromRoot]) {
    const place = placeOf(written, origin);
    if (place) {
      // `./invoice` in code is a module, even beside `invoice.md`.
      const isFile = extensionOf(place.path) !== '' || place.anchor !== undefined;
      const isOurs = stale.holds(place.path) || (isMovedPage && isFile && written.startsWith('.'));
      if (!isOurs) {
        if (stale.mayInclude(written) && isFile && context.fileExists(place.path)) return written;
        if (!written.startsWith('/')) continue;
      } else if (!isFile && !written.includes('/')) continue;
    }
    const text = newAddress(written, origin, relocation);
    // A path that was written with plain spaces keeps them, and is not encoded as a URL.
    if (text !== undefined) return written.includes(' ') ? decodeUrl(text) : text;
  }
  return undefined;
}

function mayEdit(span: Span, { format, text, structure }: Analysis): boolean {
  const holds = (spans: Span[]): boolean => overlapping(spans, span).some((one) => contains(one, span));
  const isProse = (): boolean =>
    overlapping(structure.blocks, span).some(({ runs }) => runs.some(({ limit }) => limit !== 'read-only'));
  return !isGenerated(text) && (holds(structure.comments) || (format === PLAIN_TEXT && isProse()));
}
