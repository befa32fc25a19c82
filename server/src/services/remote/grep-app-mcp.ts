import { createParser } from 'eventsource-parser';
import { parseJson, valueAt } from '../../core/text/json';
import { fetchText, type HttpReply } from '../../host/http';
import { linesOf, markAndCut } from './excerpt';
import { gitHubFile, GREP_APP, limitsOf, PAGE_SIZE, type GrepRequest } from './grep-app-request';
import type { Found, RemoteDocument, RemoteLine } from './remote-haystack';
import { checkStatus, rateLimited, readList, RemoteFailure, shorten, textAt } from './replies';

/**
 * Searches through grep.app's MCP endpoint. That is known to fail or find nothing when a language is set, so we then
 * ask again without it and filter the files by their extension.
 */
export async function askMcp(url: string, request: GrepRequest): Promise<Found> {
  const { names, extensions } = request.languages;
  let failure: RemoteFailure | undefined;
  try {
    const found = await callTool(url, request, names);
    if (found.documents.length > 0 || extensions.length === 0) return found;
  } catch (error) {
    if (!(error instanceof RemoteFailure) || error.kind === 'rate-limited') throw error;
    if ((error.status ?? 0) < 500 || extensions.length === 0) throw error;
    failure = error;
  }
  const found = await callTool(url, request, []);
  const documents = found.documents.filter(({ path }) => extensions.some((end) => path?.toLowerCase().endsWith(end)));
  if (documents.length === 0 && failure) throw failure;
  // The files may be on a later page, which only REST has.
  if (documents.length === 0 && found.more)
    throw new RemoteFailure('failed', `None of its first ${PAGE_SIZE} files is in ${names.join(' or ')}.`);
  return { ...found, documents };
}

/** The server keeps no session, so the call needs no handshake. */
async function callTool(url: string, request: GrepRequest, languages: string[]): Promise<Found> {
  const { needle, repo, path } = request;
  const language = languages.length > 0 ? languages : undefined;
  const input = { query: needle.text, useRegexp: needle.regex || undefined, language, repo, path };
  const params = { name: 'searchGitHub', arguments: input };
  const reply = await fetchText(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', accept: 'application/json, text/event-stream' },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params }),
    ...limitsOf(request),
  });
  checkStatus(GREP_APP, reply);
  const documents = markAndCut(readResponse(responseIn(reply)), [needle]);
  return { documents, more: documents.length >= PAGE_SIZE, unpaged: true, notices: [] };
}

function responseIn({ headers, text }: HttpReply): unknown {
  if (!headers['content-type']?.includes('text/event-stream')) return parseJson(text);
  const messages: unknown[] = [];
  createParser({ onEvent: ({ data }) => messages.push(parseJson(data)) }).feed(`${text}\n\n`);
  return messages.find((message) => valueAt(message, 'result') ?? valueAt(message, 'error'));
}

function readResponse(response: unknown): RemoteDocument[] {
  const content = valueAt(response, 'result', 'content');
  const said = textAt(response, 'error', 'message') ?? textAt(content, 0, 'text') ?? '';
  // This reply comes both with and without `isError`.
  if (said.startsWith('No results found')) return [];
  if (valueAt(response, 'error') || valueAt(response, 'result', 'isError')) {
    // When the tool's own back end answers "Too Many Requests", its error quotes the start of that.
    if (/Too Many R|rate.?limit/i.test(said)) throw rateLimited(GREP_APP);
    throw new RemoteFailure('failed', `${GREP_APP} could not run the search: ${shorten(said)}`);
  }
  return readList(GREP_APP, content, (block) => readFile(textAt(block, 'text') ?? ''));
}

/**
 * Reads one file's block: `Name: value` lines, a blank line, then snippets. Code can look like either, so we go by
 * position.
 */
function readFile(block: string): RemoteDocument | undefined {
  const text = block.replaceAll('\r\n', '\n');
  const head = text.split('\n\n', 1)[0]!;
  const header = (name: string): string | undefined => new RegExp(`^${name}: (.+)`, 'm').exec(head)?.[1];
  const [repository, path, url = '', licence] = ['Repository', 'Path', 'URL', 'License'].map(header);
  if (!head.startsWith('Repository: ') || !repository || !path) return undefined;
  const [before, after] = [`https://github.com/${repository}/blob/`, `/${path}`];
  const branch = url.startsWith(before) && url.endsWith(after) ? url.slice(before.length, -after.length) : undefined;
  const lines = readSnippets(text.slice(head.length).replace(/^\n*Snippets:\n/, '\n\n'));
  return { ...gitHubFile(repository, branch, path, lines), licence: licence === 'Unknown' ? undefined : licence };
}

function readSnippets(text: string): RemoteLine[] {
  const headers: RegExpExecArray[] = [];
  for (const header of text.matchAll(/(?<=\n\n)--- Snippet (\d+) \(Line ([1-9]\d{0,8})\) ---\n/g))
    if (Number(header[1]) === headers.length + 1) headers.push(header);
  const lines = headers.flatMap((header, index) => {
    const code = text.slice(header.index + header[0].length, headers[index + 1]?.index);
    return linesOf(code.trimEnd(), Number(header[2]) - 1);
  });
  // The context of two snippets can overlap.
  return [...new Map(lines.map((line) => [line.line, line])).values()];
}
