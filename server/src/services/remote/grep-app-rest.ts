import { Parser } from 'htmlparser2';
import { parseJson, valueAt } from '../../core/text/json';
import { fetchText } from '../../host/http';
import { cutLines } from './excerpt';
import { gitHubFile, GREP_APP, limitsOf, PAGE_SIZE, type GrepRequest } from './grep-app-request';
import type { Found, RemoteDocument, RemoteLine } from './remote-haystack';
import { checkStatus, endpoint, readList, textAt } from './replies';

const LAST_PAGE = 100;

export async function askRest(location: string, request: GrepRequest, page: number): Promise<Found> {
  const url = endpoint(location.replace(/\/api\/search\/?$/, ''), '/api/search', paramsOf(request, page));
  const reply = await fetchText(url, { headers: { accept: 'application/json' }, ...limitsOf(request) });
  const json = parseJson(reply.text);
  checkStatus(GREP_APP, reply, textAt(json, 'error', 'message') ?? textAt(json, 'error'));

  const documents = readList(GREP_APP, valueAt(json, 'hits', 'hits'), readHit);
  const counted = valueAt(json, 'hits', 'total');
  const total = typeof counted === 'number' ? counted : undefined;
  const more = total === undefined ? documents.length >= PAGE_SIZE : documents.length > 0 && total > page * PAGE_SIZE;
  return { documents, more: more && page < LAST_PAGE, total, notices: [] };
}

function paramsOf({ needle, languages, repo, path }: GrepRequest, page: number): URLSearchParams {
  const params = new URLSearchParams({ q: needle.text });
  if (page > 1) params.set('page', String(page));
  if (needle.regex) params.set('regexp', 'true');
  for (const name of languages.names) params.append('f.lang', name);
  // These filters match part of a value, as the MCP endpoint's do. `f.repo` and `f.path` need the whole value.
  if (repo) params.set('f.repo.pattern', repo);
  if (path) params.set('f.path.pattern', path);
  return params;
}

function readHit(hit: unknown): RemoteDocument | undefined {
  // Until August 2025 each field was wrapped as `{ raw }`.
  const [repo, branch, path] = ['repo', 'branch', 'path'].map((name) => textAt(hit, name) ?? textAt(hit, name, 'raw'));
  if (!repo || !path) return undefined;
  return gitHubFile(repo, branch, path, cutLines(readSnippet(textAt(hit, 'content', 'snippet') ?? '')));
}

/** A table with a row for each line: the number is in `data-line`, the code in `<pre>` and the matches in `<mark>`. */
function readSnippet(html: string): RemoteLine[] {
  const lines: RemoteLine[] = [];
  let row: RemoteLine | undefined;
  const open = { pre: 0, mark: 0 };
  const count = (tag: string, step: number): void => {
    if (tag === 'pre' || tag === 'mark') open[tag] += step;
  };
  new Parser({
    onopentag(tag, attributes) {
      count(tag, 1);
      if (tag !== 'tr') return;
      const number = Number(attributes['data-line']);
      row = Number.isSafeInteger(number) && number > 0 ? { line: number - 1, text: '', marks: [] } : undefined;
      if (row) lines.push(row);
    },
    onclosetag: (tag) => count(tag, -1),
    ontext(text) {
      if (row && open.pre > 0) append(row, text.replace(/[\r\n]/g, ''), open.mark > 0);
    },
  }).end(html);
  return lines;
}

function append(row: RemoteLine, text: string, marked: boolean): void {
  const start = row.text.length;
  row.text += text;
  if (!marked || !text) return;
  // Join adjacent marks, since syntax colouring and entities cut one match into pieces.
  const last = row.marks.at(-1);
  if (last?.end === start) last.end = row.text.length;
  else row.marks.push({ start, end: row.text.length });
}
