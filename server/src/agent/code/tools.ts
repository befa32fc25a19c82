/** The tools as the model sees them. */
import * as z from 'zod/mini';
import { parseJson } from '../../core/text/json';
import type { Call } from './events';

const text = (description: string): z.ZodMiniString<string> => z.string().check(z.describe(description));
const filled = (description: string): z.ZodMiniString<string> =>
  text(description).check(z.refine((value) => value.trim() !== '' && !value.includes('\0'), 'expected some text'));
const path = filled('Relative to the workspace.');

const TOOLS = {
  search: z
    .object({ query: filled('Words, "exact text" or /a regular expression/.') })
    .check(z.describe("Search the project's files, best first. The glossary's synonyms count.")),
  read: z
    .object({ path, line: z.optional(z.coerce.number().check(z.describe('The line to start at, for a long file.'))) })
    .check(z.describe('Read a file, or list a folder.')),
  write: z.object({ path, content: text('The whole text.') }).check(z.describe('Create or replace a file.')),
  edit: z
    .object({ path, old: text('Text that occurs exactly once in the file.'), new: text('What takes its place.') })
    .check(z.describe('Replace one piece of a file.')),
  run: z
    .object({ command: filled('A Bash command line. It gets no input.') })
    .check(z.describe('Run a command in the workspace, if the policy allows it.')),
};

type ToolName = keyof typeof TOOLS;

export type ToolUse = { [Name in ToolName]: { tool: Name } & z.infer<(typeof TOOLS)[Name]> }[ToolName];
export type UseOf<Name extends ToolName> = Extract<ToolUse, { tool: Name }>;

export const TOOL_DEFINITIONS = Object.entries(TOOLS).map(([name, schema]) => {
  const { description, type, properties, required } = z.toJSONSchema(schema);
  return { type: 'function', function: { name, description, parameters: { type, properties, required } } };
});

/** The call's checked arguments, or an error message that tells the model what to correct. */
export function parseCall({ name, arguments: json }: Call): ToolUse | string {
  if (!Object.hasOwn(TOOLS, name)) return `There is no tool “${name}”. There are: ${Object.keys(TOOLS).join(', ')}.`;
  const input = parseJson(json || '{}');
  if (input === undefined) return 'The arguments are not valid JSON. Send the call again, with one JSON object.';
  const { data, error } = TOOLS[name as ToolName].safeParse(input);
  if (data) return { ...data, tool: name } as ToolUse;
  const faults = error.issues.map((issue) => `${issue.path.join('.') || 'arguments'}: ${issue.message}`);
  return `The arguments do not fit. ${faults.join('; ')}.`;
}

/** What the call acts on: its path, command or query. */
export function subjectOf(use: ToolUse): string {
  return use.tool === 'run' ? use.command : use.tool === 'search' ? use.query : use.path;
}
