import type { Server } from '@modelcontextprotocol/sdk/server/index.js';
import {
  CompleteRequestSchema,
  ErrorCode,
  ListResourcesRequestSchema,
  ListResourceTemplatesRequestSchema,
  McpError,
  ReadResourceRequestSchema,
  type CompleteRequest,
  type ListResourcesResult,
} from '@modelcontextprotocol/sdk/types.js';
import { plainText } from '../core/documents/formats/markdown/inline';
import { decodeUrl } from '../core/text/escapes';
import { UserError } from '../host/user-error';
import { cardOf, cardText, CONCEPT_PREFIX, conceptUri } from './concept-card';
import { bodyOf, documentText } from './document-text';
import type { McpSession } from './session';

const PAGE_LENGTH = 100;
const RESOURCE_NOT_FOUND = -32002;
const mimeType = 'text/markdown';

const CONCEPT_TEMPLATE = {
  uriTemplate: `${CONCEPT_PREFIX}{id}{?role}`,
  name: 'concept',
  title: 'A concept of the glossary',
  mimeType,
};

export function serveResources(server: Server, session: McpSession): void {
  server.setRequestHandler(ListResourcesRequestSchema, ({ params }) => list(session, params?.cursor));
  server.setRequestHandler(ListResourceTemplatesRequestSchema, () => ({ resourceTemplates: [CONCEPT_TEMPLATE] }));
  server.setRequestHandler(ReadResourceRequestSchema, async ({ params: { uri } }) => {
    try {
      return { contents: [{ uri, mimeType, text: await read(session, uri) }] };
    } catch (error) {
      throw error instanceof UserError ? new McpError(RESOURCE_NOT_FOUND, error.message, { uri }) : error;
    }
  });
  server.setRequestHandler(CompleteRequestSchema, async ({ params }) => {
    const typed = params.argument.value.toLowerCase();
    const values = (await choices(session, params)).filter((value) => value.toLowerCase().includes(typed));
    return {
      completion: { values: values.slice(0, PAGE_LENGTH), total: values.length, hasMore: values.length > PAGE_LENGTH },
    };
  });
}

/** The selected role's concepts, then the documents that searches have found. */
async function list(session: McpSession, cursor = '0'): Promise<ListResourcesResult> {
  if (!/^\d+$/.test(cursor)) throw new McpError(ErrorCode.InvalidParams, 'That cursor is not from this server.');
  await session.catchUp();
  const { view } = await session.use(undefined);
  const all = [
    ...view.graph.concepts.map((concept) => ({
      uri: conceptUri(concept, view, session),
      name: view.graph.titleOf(concept),
      description: plainText(concept.description),
    })),
    ...session.documents.all().map(({ uri, title, path }) => ({ uri, name: title, description: session.nameOf(path) })),
  ];
  const end = Number(cursor) + PAGE_LENGTH;
  return {
    resources: all.slice(Number(cursor), end).map((resource) => ({ ...resource, mimeType })),
    nextCursor: end < all.length ? String(end) : undefined,
  };
}

async function read(session: McpSession, uri: string): Promise<string> {
  await session.catchUp();
  if (!uri.startsWith(CONCEPT_PREFIX)) {
    const found = session.documents.get(uri);
    if (!found) throw new UserError(`No search has found ${uri}. Call search, and read a URI that it gives.`);
    return documentText(found, bodyOf(found, session));
  }
  const [id = '', query] = uri.slice(CONCEPT_PREFIX.length).split('?');
  const { view } = await session.use(new URLSearchParams(query).get('role') ?? undefined);
  const concept = view.graph.concept(decodeUrl(id));
  if (!concept) throw new UserError(`The role “${view.role.name}” has no concept with the id “${decodeUrl(id)}”.`);
  return cardText(cardOf(concept, view, session));
}

/** What a variable of the template can be. */
async function choices(session: McpSession, { ref, argument, context }: CompleteRequest['params']): Promise<string[]> {
  if (ref.type !== 'ref/resource' || ref.uri !== CONCEPT_TEMPLATE.uriTemplate) return [];
  if (argument.name === 'role') return session.project.roles.map(({ name }) => name);
  return (await session.use(context?.arguments?.role)).view.graph.concepts.map(({ id }) => id);
}
