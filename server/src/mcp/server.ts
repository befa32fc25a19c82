import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { CallToolRequestSchema, ErrorCode, ListToolsRequestSchema, McpError } from '@modelcontextprotocol/sdk/types.js';
import { version } from '../../../package.json';
import { serveResources } from './resources';
import type { McpSession } from './session';
import { toBlock, type Tool } from './tool';
import type { ToolSet } from './tool-sets';
import { AUTOCOMPLETE_TOOLS } from './tools/autocomplete';
import { checkDraft } from './tools/check-draft';
import { findFiles } from './tools/find-files';
import { findMatches } from './tools/find-matches';
import { getConcept } from './tools/get-concept';
import { grep, multiGrep } from './tools/grep';
import { jsonDecode } from './tools/json-decode';
import { search } from './tools/search';
import { extractParagraphs, replaceMatches } from './tools/text';
import { loadThesaurus, loadThesaurusFromJson } from './tools/thesaurus';
import { updateConfig } from './tools/update-config';
import { connectivity, validateChecklist } from './tools/validate';

/** A client puts every tool's description in its model's context, so an agent is better off with these few. */
const CORE_TOOLS = [search, getConcept, checkDraft, findMatches, validateChecklist];

const OTHER_TOOLS = [
  replaceMatches,
  extractParagraphs,
  connectivity,
  ...AUTOCOMPLETE_TOOLS,
  findFiles,
  grep,
  multiGrep,
  loadThesaurus,
  loadThesaurusFromJson,
  jsonDecode,
  updateConfig,
];

const TOOLS: Record<ToolSet, Tool[]> = { core: CORE_TOOLS, all: [...CORE_TOOLS, ...OTHER_TOOLS] };

/** It names core tools only, since every set has those. */
const INSTRUCTIONS =
  "This project's glossary and files. Before you write code or prose, call search to find what exists and get_concept " +
  "for the team's meaning of a term. Before you save or send a text, call check_draft and use its corrections. " +
  'For a file that is saved already, call find_matches with its path for the warnings that the editor shows.';

/** Makes the server for one client's connection. */
export function createServer(session: McpSession): Server {
  const tools = TOOLS[session.toolSet];
  const server = new Server(
    { name: 'terraphim-mcp', title: 'Terraphim Lens', version },
    { capabilities: { tools: {}, resources: {}, completions: {} }, instructions: INSTRUCTIONS },
  );
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: tools.map((tool) => tool.listing()) }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal }) => {
    const tool = tools.find(({ name }) => name === params.name);
    if (!tool) throw new McpError(ErrorCode.InvalidParams, whyNotOffered(params.name));
    try {
      await session.catchUp();
      return await tool.call(params.arguments, session, signal);
    } catch (error) {
      return { isError: true, content: [toBlock((error as Error).message)] };
    }
  });
  serveResources(server, session);
  return server;
}

function whyNotOffered(wanted: string): string {
  return OTHER_TOOLS.some(({ name }) => name === wanted)
    ? `The tool “${wanted}” is not among the core tools. To use it, start the server with --tools all.`
    : `There is no tool “${wanted}”.`;
}
