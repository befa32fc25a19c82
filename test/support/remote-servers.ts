/**
 * Loopback stand-ins for grep.app, Quickwit and query.rs. Each searches the data that it is given, as the real service
 * is reported to, until a test scripts something else:
 *
 *   const grepApp = await startGrepApp([{ repo: 'acme/ui', path: 'src/a.ts', text: 'let n = $state(0)' }]);
 *   const role = { haystacks: [grepApp.haystack({ language: 'typescript' })] };
 *   grepApp.script({ mcp: REPLIES.gatewayTimeout, rest: REPLIES.blockedPage });
 *   grepApp.script({}); // back to searching
 *
 * A reply is `{ status?, headers?, body }` (a body that is not a string is sent as JSON), or a function of the request
 * and the raw response that returns one, or a promise of one. A list is used up in order; then searching resumes.
 */
import http from 'node:http';
import path from 'node:path';
import { onTestFinished } from 'vitest';

const HTML = { 'content-type': 'text/html' };

/** A language server outlives a test, and remembers what an address answered. */
const usedPorts = new Set();

export const mcpReply = (texts, extra = {}) => {
  const result = { content: texts.map((text) => ({ type: 'text', text })), ...extra };
  return {
    headers: { 'content-type': 'text/event-stream' },
    body: `event: message\ndata: ${JSON.stringify({ result, jsonrpc: '2.0', id: 1 })}\n\n`,
  };
};

export const REPLIES = {
  hang: () => new Promise(() => {}),
  /** Starts its body and never ends it. */
  stall: (_, response) => new Promise(() => response.write('{"hits":')),
  /** Sends for as long as the client reads. */
  endless: (_, response) =>
    new Promise(() => {
      const send = () => void response.write(Buffer.alloc(2 ** 20, ' '));
      response.on('drain', send);
      send();
    }),
  drop: (_, response) => new Promise(() => response.destroy()),
  blockedPage: { status: 429, headers: HTML, body: '<html><title>Vercel Security Checkpoint</title></html>' },
  blockedJson: { status: 429, body: { error: { code: 'challenge', message: 'This request requires a challenge.' } } },
  blockedHeader: { status: 403, headers: { 'x-vercel-mitigated': 'challenge' }, body: '' },
  rateLimited: { status: 429, body: 'Too Many Requests' },
  retryAfter: (value) => ({ status: 429, headers: { 'retry-after': String(value) }, body: 'Too Many Requests' }),
  notFound: { status: 404, body: { error: 'Not found' } },
  notFoundPage: { status: 404, headers: HTML, body: '<html><h1>404 Not Found</h1></html>' },
  gatewayTimeout: { status: 504, body: 'An error occurred with your deployment' },
  serverError: { status: 500, body: { error: 'Internal error' } },
  webPage: { headers: HTML, body: '<html><body>Welcome to the hotel network</body></html>' },
  otherJson: { body: { results: [] } },
  huge: () => ({ body: 'x'.repeat(11 * 2 ** 20) }),
  redirect: (location) => ({ status: 307, headers: { location }, body: '' }),
  mcpEmpty: mcpReply(['No results found for your query.'], { isError: false }),
  mcpEmptyAsError: mcpReply(['No results found for your query.\nTry a shorter pattern.'], { isError: true }),
  mcpRateLimited: mcpReply([`Unexpected token 'T', "Too Many R"... is not valid JSON`], { isError: true }),
};

/**
 * `route(request)` names the door, and `doors[name](request)` gives its usual reply. The server closes when the test
 * ends; outside a test (in `beforeAll`), pass `{ keep: true }` and call `close`.
 */
export async function startStandIn(route, doors, { keep = false } = {}) {
  /** Every request, in order: `{ door, method, path, params, headers, body }`. */
  const requests = [];
  let scripted = {};
  const server = http.createServer(async (incoming, response) => {
    const url = new URL(incoming.url, 'http://127.0.0.1');
    const text = Buffer.concat(await incoming.toArray()).toString();
    const { method, headers } = incoming;
    const request = { method, path: url.pathname, params: url.searchParams, headers, body: text && JSON.parse(text) };
    request.door = route(request);
    requests.push(request);
    const next = scripted[request.door];
    const planned = (Array.isArray(next) ? next.shift() : next) ?? doors[request.door] ?? REPLIES.notFound;
    const reply = await (typeof planned === 'function' ? planned(request, response) : planned);
    const isJson = typeof reply.body !== 'string';
    response.writeHead(reply.status ?? 200, {
      'content-type': isJson ? 'application/json' : 'text/plain',
      ...reply.headers,
    });
    response.end(isJson ? JSON.stringify(reply.body) : reply.body);
  });
  const close = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  const listen = () => new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  for (await listen(); usedPorts.has(server.address().port); await listen()) await close();
  usedPorts.add(server.address().port);
  if (!keep) onTestFinished(close);
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    requests,
    doors: () => requests.map(({ door }) => door),
    script: (replies) => void (scripted = replies),
    close,
  };
}

// grep.app

const LANGUAGES = {
  '.ts': 'TypeScript',
  '.tsx': 'TSX',
  '.js': 'JavaScript',
  '.jsx': 'JSX',
  '.svelte': 'Svelte',
  '.css': 'CSS',
  '.html': 'HTML',
  '.md': 'Markdown',
  '.py': 'Python',
  '.rs': 'Rust',
  '.cs': 'C#',
};
const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };
const escapeHtml = (text) => text.replace(/[&<>"']/g, (character) => ENTITIES[character]);

/** The files that match, each with the lines around its matches as runs of neighbours. */
function grep(files, { query, regex, languages, repo, path: inPath }) {
  const pattern = new RegExp(regex ? query : query.replace(/[^\w\s]/g, '\\$&'), 'gi');
  return files
    .filter((file) => file.repo.includes(repo ?? '') && file.path.includes(inPath ?? ''))
    .filter((file) => !languages?.length || languages.includes(LANGUAGES[path.extname(file.path)]))
    .map((file) => {
      const lines = file.text.split('\n').map((text, at) => ({ at, text, marks: [...text.matchAll(pattern)] }));
      const runs = [];
      for (const line of lines.filter(({ at }) => [at - 1, at, at + 1].some((near) => lines[near]?.marks.length))) {
        if (runs.at(-1)?.at(-1).at === line.at - 1) runs.at(-1).push(line);
        else runs.push([line]);
      }
      return { branch: 'main', licence: 'MIT', ...file, runs };
    })
    .filter(({ runs }) => runs.length > 0);
}

function snippetRow({ at, text, marks }, beforeGap) {
  let html = '';
  let done = 0;
  for (const mark of marks) {
    html += `<span class="n">${escapeHtml(text.slice(done, mark.index))}<mark>${escapeHtml(mark[0])}</mark></span>`;
    done = mark.index + mark[0].length;
  }
  const code = `<div class="highlight"><pre>${html}${escapeHtml(text.slice(done))}</pre></div>`;
  const jump = beforeGap ? '<div class="jump"></div>' : '';
  return `<tr data-line="${at + 1}"><td><div class="lineno">${at + 1}</div></td><td>${code}${jump}</td></tr>`;
}

function restReply(files, params, shape) {
  const found = grep(files, {
    query: params.get('q'),
    regex: params.get('regexp') === 'true',
    languages: params.getAll('f.lang'),
    repo: params.get('f.repo.pattern'),
    path: params.get('f.path.pattern'),
  });
  const page = Number(params.get('page') ?? 1);
  const wrap = (value) => (shape === 'old' ? { raw: value } : value);
  const hits = found.slice((page - 1) * 10, page * 10).map(({ repo, branch, path, runs }) => {
    const rows = runs.flatMap((run) => run.map((line) => snippetRow(line, line === run.at(-1) && run !== runs.at(-1))));
    const content = { snippet: `<table class="highlight-table">${rows.join('')}</table>` };
    return { repo: wrap(repo), branch: wrap(branch), path: wrap(path), total_matches: wrap('100+'), content };
  });
  const facets = shape === 'old' ? { count: found.length, lang: { buckets: [] } } : {};
  return { body: { time: 12, facets, hits: { total: found.length, hits } } };
}

function toolReply(files, { body, headers }) {
  if (!/application\/json.*text\/event-stream/.test(headers.accept)) return { status: 406, body: 'Not Acceptable' };
  if (body.method !== 'tools/call' || body.params.name !== 'searchGitHub')
    return { body: { jsonrpc: '2.0', id: body.id, error: { code: -32601, message: 'Method not found' } } };
  const { useRegexp, language, ...rest } = body.params.arguments;
  const found = grep(files, { ...rest, regex: useRegexp, languages: language }).slice(0, 10);
  const block = ({ repo, branch, path, licence, runs }) =>
    `Repository: ${repo}\nPath: ${path}\nURL: https://github.com/${repo}/blob/${branch}/${path}\nLicense: ${licence}\n\n` +
    `Snippets:\n${runs.map((run, index) => `--- Snippet ${index + 1} (Line ${run[0].at + 1}) ---\n${run.map(({ text }) => text).join('\n')}\n`).join('\n\n')}`;
  return found.length > 0 ? mcpReply(found.map(block)) : REPLIES.mcpEmpty;
}

/** `files` are `{ repo, path, text, branch?, licence? }`. Its doors are `rest` and `mcp`; `shape` is `new` or `old`. */
export async function startGrepApp(files = [], { shape = 'new', keep } = {}) {
  const standIn = await startStandIn(
    ({ method, path }) => ({ 'GET /api/search': 'rest', 'POST /mcp': 'mcp' })[`${method} ${path}`],
    { rest: ({ params }) => restReply(files, params, shape), mcp: (request) => toolReply(files, request) },
    { keep },
  );
  const mcpUrl = `${standIn.url}/mcp`;
  /** A config's entry, with both doors. `{ mcp_url: '' }` leaves REST alone. */
  const haystack = (parameters = {}) => entry('GrepApp', standIn.url, { mcp_url: mcpUrl, ...parameters });
  return { ...standIn, mcpUrl, haystack };
}

const entry = (service, location, parameters) => ({ service, location, extra_parameters: parameters });

// Quickwit

/** The part of tantivy's grammar that has a quoted value, with a minus and a field before it. */
const QUICKWIT_TERM = /(-)?(?:([\w.]+):)?(["'])((?:(?!\3)[^\\]|\\.)*)\3/g;

/** As Quickwit's default tokenizer. */
const tokensOf = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

const textOf = (value) => (value instanceof Object ? Object.values(value).map(textOf).join(' ') : String(value));

function quickwitReply(indexes, { path, params }) {
  const refuse = (status, message) => ({ status, body: { message } });
  const name = decodeURIComponent(path.split('/')[3]);
  const records = indexes[name];
  if (!records) return refuse(404, `could not find indexes matching the IDs \`["${name}"]\``);
  const unknown = [...params.keys()].find((key) => !['query', 'max_hits', 'start_offset', 'sort_by'].includes(key));
  if (unknown) return refuse(400, `unknown field \`${unknown}\``);
  if (Number(params.get('max_hits')) > 10_000) return refuse(400, 'max value for max_hits is 10_000');
  const query = params.get('query');
  if (query.replace(QUICKWIT_TERM, '').trim()) return refuse(400, 'failed to parse query');
  const terms = [...query.matchAll(QUICKWIT_TERM)].map(([, minus, field, quote, text]) => ({
    minus,
    field,
    quote,
    tokens: tokensOf(text),
  }));
  if (terms.some(({ quote, tokens }) => quote === '"' && tokens.length > 1))
    return refuse(400, 'Applied phrase query on field which does not have positions indexed');
  const holds = (record, { field, tokens }) =>
    tokens.length > 0 && tokens.every((token) => tokensOf(textOf(field ? record[field] : record)).includes(token));
  const found = records.filter((record) => terms.every((term) => holds(record, term) === !term.minus));
  if (params.has('sort_by')) {
    const [, sign, field] = /^([+-]?)(.*)/.exec(params.get('sort_by'));
    if (!records.every((record) => field in record)) return refuse(400, `unknown field used in \`sort by\`: ${field}`);
    // In Quickwit, a minus sorts upwards.
    found.sort((a, b) => (a[field] < b[field] ? 1 : -1) * (sign === '-' ? -1 : 1));
  }
  const start = Number(params.get('start_offset') ?? 0);
  const hits = found.slice(start, start + Number(params.get('max_hits') ?? 20));
  return { body: { num_hits: found.length, hits, elapsed_time_micros: 900, errors: [] } };
}

/** `indexes` maps a name to its records. Its doors are `indexes` and `search`; both demand `authorization`, if given. */
export async function startQuickwit(indexes = {}, { authorization, keep } = {}) {
  const guarded = (door) => (request) =>
    authorization && request.headers.authorization !== authorization
      ? { status: 401, body: { message: `bad credentials: ${request.headers.authorization}` } }
      : door(request);
  const standIn = await startStandIn(
    ({ path }) => /^\/api\/v1\/(?:(indexes)|[^/]+\/(search))$/.exec(path)?.findLast(Boolean),
    {
      indexes: guarded(() => ({ body: Object.keys(indexes).map((id) => ({ index_config: { index_id: id } })) })),
      search: guarded((request) => quickwitReply(indexes, request)),
    },
    { keep },
  );
  return { ...standIn, haystack: (parameters = {}) => entry('Quickwit', standIn.url, parameters) };
}

// query.rs

/** `items` are `{ name, url }` and `posts` are `{ title, url, author?, selftext? }`. Its doors are `suggest` and `posts`. */
export async function startQueryRs({ items = [], posts = [] } = {}, { keep } = {}) {
  const holds = (text, query) => text.toLowerCase().includes(query.toLowerCase());
  const standIn = await startStandIn(
    ({ path }) => /^\/(?:(suggest)\/[^/]+|(posts)\/search)$/.exec(path)?.findLast(Boolean),
    {
      suggest({ path }) {
        const query = decodeURIComponent(path.split('/')[2]);
        const found = items.filter(({ name }) => holds(name, query)).slice(0, 8);
        const blanks = found.map(() => '');
        const body = [query, found.map(({ name, url }) => `${name} - ${url}`), blanks, blanks];
        return { headers: { 'content-type': 'application/x-suggestions+json' }, body };
      },
      posts: ({ params }) => ({
        body: posts.filter(({ title }) => holds(title, params.get('q'))).slice(0, Number(params.get('limit'))),
      }),
    },
    { keep },
  );
  return { ...standIn, haystack: (parameters = {}) => entry('QueryRs', standIn.url, parameters) };
}
