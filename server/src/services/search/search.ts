import type { Graph } from '../../core/glossary/graph';
import { resolveConcepts } from '../../core/match/graph-matcher';
import { needlesOf } from '../../core/search/needles';
import { LONGEST_QUERY, parseQuery, type Query } from '../../core/search/query';
import { queryConcepts } from '../../core/search/query-concepts';
import { route } from '../../core/search/route';
import { wholeTerm } from '../../core/search/whole-terms';
import { UserError } from '../../host/user-error';
import type { Project } from '../../project/project';
import { SERVICES, type Role, type Service } from '../../project/role';
import type { Workspace } from '../../project/workspace';
import { Race } from '../remote/race';
import type { Keeps, RemoteDocument, RemoteFilters } from '../remote/remote-haystack';
import { RemoteSearch } from '../remote/remote-search';
import { knownText } from '../remote/sieve';
import { rankRemote } from './remote-results';
import { outsideFolders, ownRoots, scopeOf } from './role-scope';
import type { LocalFile, Notice } from './run-query';
import type { SearchThread } from './search-thread';

export interface SearchOptions {
  query: string;
  /** By default a local search picks the role from the query, and a remote one uses the selected role. */
  role?: string;
  remote: boolean;
  /** Ask only this service's remote sources. */
  service?: string;
  limit?: number;
  page?: number;
  filters?: RemoteFilters & { concepts?: string[]; outside?: boolean };
  /** The reader's language, as a tag. By default the glossary's, so that a command prints the same for everyone. */
  language?: string;
  /** Terms that every result must hold. */
  allOf?: string[];
  /** For a query that nobody is still typing. It covers `paths`, else exactly the role's own folders. */
  finished?: { waitMs: number; paths?: string[] };
  signal?: AbortSignal;
}

export interface SearchOutcome {
  role: Role;
  graph: Graph;
  route?: string;
  concepts: string[];
  files: (LocalFile & { service: Service; document?: RemoteDocument })[];
  more: boolean;
  total?: number;
  notices: (Notice & { haystack: string })[];
  didYouMean?: string;
  outsideFolders?: string[];
  sent?: { haystack: string; query: string }[];
}

type Found = Omit<SearchOutcome, 'role' | 'graph' | 'route' | 'concepts'>;

/** A request, with its names looked up. */
interface Plan extends Omit<SearchOptions, 'query' | 'role'> {
  project: Project;
  query: Query;
  role: Role;
  graph: Graph;
  conceptIds: string[];
}

const DEFAULT_LIMIT = 20;

export class Search {
  readonly #remote = new RemoteSearch();

  constructor(
    readonly workspace: Workspace,
    readonly thread: SearchThread,
  ) {
    workspace.events.on('files', (paths) => thread.tell({ type: 'files', paths }));
    workspace.events.on('projectRemoved', ({ folder }) => thread.tell({ type: 'forget', folder }));
  }

  async run(project: Project, options: SearchOptions): Promise<SearchOutcome> {
    check(options);
    const chosen = (await project.loadedView(options.role || undefined)).role;
    const query = parseQuery(options.query);
    const { role, graph, reason } = bestRole(
      query,
      project,
      chosen,
      // A remote search is never routed, so that a query's words cannot decide where it is sent.
      options.role || options.remote ? [] : project.roles,
    );

    const wanted = (options.filters?.concepts ?? []).map((name) => resolveConcepts(graph, name)[0]);
    const plan = {
      ...options,
      project,
      query,
      role,
      graph,
      conceptIds: wanted.flatMap((one) => one?.id ?? []),
    };
    // No file mentions a concept that this glossary lacks.
    const empty = !options.query.trim() || wanted.includes(undefined);
    const nothing: Found = { files: [], more: false, total: 0, notices: [] };
    const found = empty ? nothing : await (options.remote ? this.#searchRemote(plan) : this.#searchLocal(plan));
    const leftOut = role.notices.filter(({ haystack }) =>
      options.remote ? isAsked(haystack, options) : !isRemote(haystack),
    );
    return {
      ...found,
      role,
      graph,
      route: reason,
      concepts: queryConcepts(query, graph).all.map((concept) => graph.titleOf(concept)),
      notices: [...found.notices, ...leftOut.map((notice) => ({ ...notice, kind: 'info' as const }))],
    };
  }

  async #searchLocal(plan: Plan): Promise<Found> {
    const { project, role, graph, allOf, finished, signal, limit = DEFAULT_LIMIT, page = 1 } = plan;
    const scope = scopeOf(this.workspace, project, role, plan.filters?.outside ?? false);
    const answer = await this.thread.search(
      {
        scope: finished ? { ...scope, roots: ownRoots(project, role, finished.paths) } : scope,
        // The trailing space marks the last word as finished.
        query: plan.query.source + (finished ? ' ' : ''),
        allOf,
        waitMs: finished?.waitMs,
        relevance: role.relevance,
        concepts: plan.conceptIds,
        language: plan.language,
        offset: (page - 1) * limit,
        limit,
      },
      { role: role.name, graph, buffers: this.workspace.liveBuffers, signal },
    );
    const outside = outsideFolders(project, role);
    return {
      ...answer,
      files: answer.files.map((file) => ({ ...file, service: 'Ripgrep' })),
      notices: answer.notices.map((notice) => ({ ...notice, haystack: 'Ripgrep' })),
      outsideFolders: outside.length ? outside : undefined,
    };
  }

  async #searchRemote(plan: Plan): Promise<Found> {
    const { query, role, graph, filters, conceptIds, allOf = [], limit, page = 1, signal } = plan;
    // A caller that asks one service at a time shows each answer as it comes. Other callers want one whole list.
    const race = plan.service ? new Race() : undefined;
    const haystacks = query.text ? role.haystacks.filter(({ service }) => isAsked(service, plan)) : [];
    const { language, repo, path } = filters ?? {};
    const needles = needlesOf(query, graph);
    const request = { query, graph, text: query.text, needles, filters: { language, repo, path }, page, limit, signal };
    const ranking = {
      graph,
      // The classic formula needs whole documents, and a service sends a few lines.
      model: role.relevance === 'terraphim-graph-classic' ? 'terraphim-graph' : role.relevance,
      concepts: conceptIds.flatMap((id) => graph.concept(id) ?? []),
    };
    const replies = await Promise.all(
      haystacks.map(async (haystack) => {
        const { service } = haystack;
        const tests = allOf.map((term) => holding(wholeTerm(term, graph).pattern));
        if (conceptIds.length > 0)
          tests.push((document) => rankRemote([{ service, document, ranked: false }], query, ranking).length > 0);
        const also = { key: [allOf, conceptIds], tests };
        return { service, ...(await this.#remote.search(haystack, request, { also, race })) };
      }),
    );
    const hits = replies.flatMap(({ service, documents, ranked }) =>
      documents.map((document) => ({ service, document, ranked })),
    );
    const files = rankRemote(hits, query, ranking);
    const counted =
      replies.length > 0 && files.length === hits.length && replies.every(({ total }) => total !== undefined);
    return {
      files: files.slice(0, limit),
      more: replies.some(({ more }) => more) || files.length > (limit ?? Infinity),
      total: counted ? replies.reduce((sum, { total }) => sum + total!, 0) : undefined,
      notices: replies.flatMap(({ service, notices }) => [
        ...notices.map((notice) => ({ ...notice, haystack: service })),
        ...query.problems.map((message) => ({ kind: 'info' as const, message, haystack: service })),
      ]),
      sent: replies.flatMap(({ service, sent }) => (sent ? { haystack: service, query: sent } : [])),
    };
  }
}

/** The role whose glossary fits the query best. `chosen` stays unless one of the others is clearly better. */
export function bestRole(
  query: Query,
  project: Project,
  chosen: Role,
  others: Role[],
): { role: Role; graph: Graph; reason?: string } {
  const contender = (role: Role): { name: string; graph: Graph; role: Role } => ({
    name: role.name,
    graph: project.view(role.name).graph,
    role,
  });
  const { taken, reason } = route(query, contender(chosen), others.filter((role) => role !== chosen).map(contender));
  return { role: taken.role, graph: taken.graph, reason };
}

export function assertQuery(query: string): void {
  if (typeof query !== 'string') throw new UserError('A search needs a query, as text.');
  if (query.length > LONGEST_QUERY) throw new UserError('The query is over 1,000 characters. Shorten it.');
}

function check({ query, service, limit = DEFAULT_LIMIT, page = 1 }: SearchOptions): void {
  assertQuery(query);
  if (service !== undefined && !isRemote(service))
    throw new UserError(`The service must be one of ${SERVICES.filter(isRemote).join(', ')}.`);
  for (const [name, value] of Object.entries({ limit, page })) {
    if (!Number.isInteger(value) || value < 1) throw new UserError(`The ${name} must be a whole number from 1 up.`);
  }
}

function holding(pattern: RegExp): Keeps {
  return (document) => knownText(document).search(pattern) >= 0;
}

function isAsked(service: string, { service: only = service }: Pick<SearchOptions, 'service'>): boolean {
  return isRemote(service) && service === only;
}

export function isRemote(service: string): boolean {
  return service !== 'Ripgrep' && SERVICES.some((known) => known === service);
}
