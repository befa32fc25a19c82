import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { CallToolRequestSchema, ErrorCode, ListToolsRequestSchema, McpError } from '@modelcontextprotocol/sdk/types.js';
import { version } from '../../../package.json';
import { serveResources } from './resources';
import type { McpSession } from './session';
import { toBlock } from './tool';
import { AUTOCOMPLETE_TOOLS } from './tools/autocomplete';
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

const TOOLS = [
  search,
  getConcept,
  findMatches,
  replaceMatches,
  extractParagraphs,
  connectivity,
  validateChecklist,
  ...AUTOCOMPLETE_TOOLS,
  findFiles,
  grep,
  multiGrep,
  loadThesaurus,
  loadThesaurusFromJson,
  jsonDecode,
  updateConfig,
];

const INSTRUCTIONS =
  "This project's glossary and files. Before you write code or prose, call search to find what exists and get_concept " +
  "for the team's meaning of a term. Afterwards, call find_matches with a file's path for the warnings that the editor shows.";

/** One client's end of the protocol. */
export function createServer(session: McpSession): Server {
  const server = new Server(
    { name: 'terraphim-mcp', title: 'Terraphim Lens', version },
    { capabilities: { tools: {}, resources: {}, completions: {} }, instructions: INSTRUCTIONS },
  );
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: TOOLS.map((tool) => tool.listing()) }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal }) => {
    const tool = TOOLS.find(({ name }) => name === params.name);
    if (!tool) throw new McpError(ErrorCode.InvalidParams, `There is no tool “${params.name}”.`);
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
