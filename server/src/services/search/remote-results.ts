import { findHits, type Hit } from '../../core/search/hits';
import type { Query } from '../../core/search/query';
import { rank, type RankOptions } from '../../core/search/rank';
import { describe, type FoundFile } from '../../core/search/results';
import { SearchIndex } from '../../core/search/search-index';
import type { LinePosition } from '../../core/text/lines';
import type { Service } from '../../project/role';
import type { RemoteDocument } from '../remote/remote-haystack';

export interface RemoteHit {
  service: Service;
  document: RemoteDocument;
  /** Whether its service has already ranked and scored it. */
  ranked: boolean;
}

type RemoteFile = FoundFile & Omit<RemoteHit, 'ranked'>;

/** A service's own highlights weigh little, so that the query's words decide which lines come first. */
const MARK = { weight: 0.01 };

/**
 * Ranks the replies of all services together, by the whole query, and drops none. Hits that a service has ranked come
 * first, in its order.
 */
export function rankRemote(hits: RemoteHit[], query: Query, options: RankOptions): RemoteFile[] {
  const unique = new Map(hits.toReversed().map((hit) => [hit.document.uri, hit]));
  const kept = [...unique.values()].reverse();
  const index = new SearchIndex();
  // Ties go by path, so this keeps the services' own order among them.
  const files = kept.map(({ document }, at) => ({
    path: `${at}`.padStart(9),
    name: nameOf(document),
    text: textOf(document),
  }));
  for (const file of files) index.set(file, file.text);
  // The filters have been applied already.
  const none = { paths: [], extensions: [], repos: [] };
  const ranking = rank(
    index,
    { ...query, ...none, without: none, required: [], excluded: [] },
    { ...options, keepAll: true },
  );
  const wordHits = findHits(index, ranking.sought, files);
  const placed = Array.from(ranking.files, (file, place) => {
    const at = Number(file.path);
    const { ranked, ...hit } = kept[at]!;
    const { uri, title, lines } = hit.document;
    const found = describe(file, files[at]!.text, [...marksOf(hit.document), ...wordHits[at]!], options.graph);
    const inDocument = ({ line, character }: LinePosition): LinePosition => ({
      line: lines[line]?.line ?? 0,
      character,
    });
    const snippets = found.snippets.map(({ range, ...snippet }) => ({
      ...snippet,
      range: { start: inDocument(range.start), end: inDocument(range.end) },
    }));
    const score = ranked ? (hit.document.score ?? found.score) : found.score;
    return { file: { ...found, ...hit, path: uri, title, snippets, score }, place: ranked ? at : kept.length + place };
  });
  return placed.sort((a, b) => a.place - b.place).map(({ file }) => file);
}

function nameOf({ path, title }: RemoteDocument): string {
  return path ?? title;
}

function textOf({ lines }: RemoteDocument): string {
  return lines.map(({ text }) => text.replace(/[\r\n]/g, ' ')).join('\n');
}

function marksOf({ lines }: RemoteDocument): Hit[] {
  let next = 0;
  return lines.flatMap(({ text, marks }) => {
    const offset = next;
    next += text.length + 1;
    return marks.map(({ start, end }) => ({ start: offset + start, end: offset + end, of: MARK }));
  });
}
