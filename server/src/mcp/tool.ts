import type { CallToolResult, ContentBlock, Tool as ListedTool } from '@modelcontextprotocol/sdk/types.js';
import * as z from 'zod/mini';
import { UserError } from '../host/user-error';
import type { McpSession } from './session';

export interface Tool {
  listing: () => ListedTool;
  name: string;
  call: (args: unknown, session: McpSession, signal: AbortSignal) => Promise<CallToolResult>;
}

type Shape = z.core.$ZodShape;

export interface Answer<Data> {
  /** The text items, worded as Terraphim AI's are, since scripts for it read them. */
  content: (string | ContentBlock)[];
  /** Some clients show a model this alone, so it says all that the items do. */
  data: Data;
  /** What the caller should know besides, such as a source that did not answer. */
  notices?: string[];
}

interface Definition<In extends Shape, Out extends Shape> {
  name: string;
  title: string;
  description: string;
  input: In;
  output: Out;
  /** By default a tool is annotated as read-only and local. */
  hints?: ListedTool['annotations'];
  run: (
    args: z.output<z.ZodMiniObject<In>>,
    session: McpSession,
    signal: AbortSignal,
  ) => Answer<z.output<z.ZodMiniObject<Out>>> | Promise<Answer<z.output<z.ZodMiniObject<Out>>>>;
}

const READS_ONLY = { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false };

export function defineTool<In extends Shape, Out extends Shape>(definition: Definition<In, Out>): Tool {
  const { name, title, description, hints, run } = definition;
  const input = z.object(definition.input);
  // Left open, so that a later version can add a field.
  const output = z.object({ ...definition.output, notices: z.optional(z.array(z.string())) });
  return {
    name,
    listing: () => ({
      name,
      title,
      description,
      inputSchema: jsonSchemaOf(input),
      outputSchema: jsonSchemaOf(output),
      annotations: { ...READS_ONLY, ...hints },
    }),
    async call(args, session, signal) {
      const { content, data, notices = [] } = await run(parseArguments(input, args), session, signal);
      return {
        content: [...content, ...notices.map((notice) => `Note: ${notice}`)].map(toBlock),
        structuredContent: notices.length > 0 ? { ...data, notices } : data,
      };
    },
  };
}

export function toBlock(item: string | ContentBlock): ContentBlock {
  return typeof item === 'string' ? { type: 'text', text: item } : item;
}

/** As Terraphim prints a list: ["a", "b"]. */
export function quotedList(items: string[]): string {
  return `[${items.map((item) => JSON.stringify(item)).join(', ')}]`;
}

/** `$schema` is left out, since some clients know only one draft and our schemas mean the same in all. */
function jsonSchemaOf(schema: z.ZodMiniObject): ListedTool['inputSchema'] {
  return { ...z.toJSONSchema(schema, { io: 'input' }), $schema: undefined } as ListedTool['inputSchema'];
}

function parseArguments<T>(schema: z.ZodMiniType<T>, args: unknown): T {
  // Models often send null for what they leave out.
  const given = Object.fromEntries(Object.entries(args ?? {}).filter(([, value]) => value !== null));
  const parsed = schema.safeParse(given);
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0]!;
  const missing = !(path[0]! in given);
  throw new UserError(`The argument ${path.join('.')} is ${missing ? 'missing' : `wrong: ${message}`}.`);
}
