/** One search over all of a role's sources, for a front door that shows a single list. */
import { parseQuery } from '../../core/search/query';
import { queryConcepts } from '../../core/search/query-concepts';
import { displayPath } from '../../host/paths';
import type { Project } from '../../project/project';
import { assertQuery, bestRole, isRemote, type Search, type SearchOutcome } from './search';

export interface WideSearch {
  query: string;
  /** More terms. A result needs the query or any of these, or all of them if `operator` is `and`. */
  terms?: string[];
  operator?: 'and' | 'or';
  /** By default the role is picked from the query. */
  role?: string;
  limit: number;
  skip?: number;
  /** Absolute files and folders to search, in place of the role's sources. */
  paths?: string[];
  /** Leave out the remote sources. */
  local?: boolean;
  signal?: AbortSignal;
}

export type WideResult = SearchOutcome['files'][number] & {
  /** Terraphim's id of the document. */
  id: string;
};

export interface WideOutcome extends Pick<SearchOutcome, 'role' | 'graph' | 'concepts' | 'notices' | 'more'> {
  /** When the query picked the role: how many of its concepts matched, and how many roles have a glossary. */
  routed?: { score: number; candidates: number };
  /** The glossary's terms in the query. */
  terms: string[];
  /** A `path` is absolute or, where there is a `document`, a URL. Scores compare only within one `service`. */
  files: WideResult[];
  didYouMean?: string;
  sent?: SearchOutcome['sent'];
}

/** A long wait for the index is fine here, since nobody is typing and it gives the exact order. */
const INDEX_WAIT_MS = 30_000;
const LOCAL_PER_REMOTE = 2;

export async function searchEverywhere(search: Search, project: Project, wanted: WideSearch): Promise<WideOutcome> {
  const { terms = [], limit, skip = 0, paths, signal } = wanted;
  const query = [...new Set([wanted.query.trim(), ...terms])].join(' ');
  assertQuery(query);
  await Promise.all(
    (wanted.role ? [wanted.role] : project.roles.map(({ name }) => name)).map((name) => project.loadedView(name)),
  );
  const selected = project.role();
  const role = wanted.role
    ? project.role(wanted.role)
    : bestRole(parseQuery(query), project, selected, project.roles).role;
  const hasRemote = !paths && !wanted.local && role.haystacks.some(({ service }) => isRemote(service));
  const maySend = Boolean(wanted.role) || role === selected;
  const allOf = wanted.operator === 'and' && terms.length > 0 ? [parseQuery(wanted.query).loose, ...terms] : [];
  const options = { query, role: role.name, limit: skip + limit, allOf: allOf.filter(Boolean), signal };
  const [local, remote] = await Promise.all([
    search.run(project, { ...options, remote: false, finished: { waitMs: INDEX_WAIT_MS, paths } }),
    paths || wanted.local || !maySend ? undefined : search.run(project, { ...options, remote: true }),
  ]);

  const notices = [...local.notices, ...(remote?.notices ?? [])];
  if (hasRemote && !maySend) {
    const message = `The remote sources of “${role.name}” were not asked. Name or select that role to send them a query.`;
    notices.push({ kind: 'info', haystack: role.name, message });
  }
  const files = interleaved(local.files, remote?.files ?? []);
  const { mentions, matched } = queryConcepts(parseQuery(query), local.graph);
  const candidates = (): number =>
    project.roles.filter((one) => project.view(one.name).graph.concepts.length > 0).length;
  return {
    role,
    graph: local.graph,
    routed: wanted.role ? undefined : { score: matched.length, candidates: candidates() },
    concepts: local.concepts,
    terms: [...new Set(mentions.map((mention) => mention.terms[0]!.text))],
    files: files.slice(skip, skip + limit).map((file) => ({ ...file, id: idOf(project, file) })),
    more: local.more || Boolean(remote?.more) || files.length > skip + limit,
    notices,
    didYouMean: local.didYouMean,
    sent: remote?.sent?.length ? remote.sent : undefined,
  };
}

/** The line that Terraphim's scripts look for. `advice` says how to name a role. */
export function routeLine({ role, routed }: WideOutcome, advice: string): string | undefined {
  const figures = routed && `score=${routed.score}, candidates=${routed.candidates}`;
  return figures && `[auto-route] picked role "${role.name}" (${figures}); ${advice}`;
}

/** Scores from a whole index and from a service's few lines cannot be compared, so each list keeps its order. */
function interleaved<T>(local: T[], remote: T[]): T[] {
  const places = [
    ...local.map((file, at) => ({ file, place: at })),
    ...remote.map((file, at) => ({ file, place: (at + 1) * LOCAL_PER_REMOTE - 0.5 })),
  ];
  return places.sort((a, b) => a.place - b.place).map(({ file }) => file);
}

function idOf({ folder }: Project, { service, path, document }: SearchOutcome['files'][number]): string {
  const name = document ? `${service}/${path.replace(/^\w+:\/\/[^/]+/, '')}` : `fff/${displayPath(folder, path)}`;
  return name.replace(/[^\p{L}\p{N}]+/gu, '_').toLowerCase();
}
