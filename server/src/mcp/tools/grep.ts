import * as z from 'zod/mini';
import { UserError } from '../../host/user-error';
import { grepIn, MOST_LINES_IN_FILE, type GrepPosition } from '../../services/search/in-listing';
import { described, folderParameter, limit, role, shortText } from '../parameters';
import type { McpSession } from '../session';
import { defineTool, quotedList, type Answer } from '../tool';

const MOST_PATTERNS = 100;

const pattern = shortText.check(z.regex(/^[^\r\n\0]+$/, 'expected one line of text that is not empty'));

const shared = {
  path: folderParameter,
  limit: limit(50),
  output_mode: described('Matching lines, or only their files.', z._default(z.enum(['content', 'files']), 'content')),
  cursor: described('The next_cursor of the last call, for the next page.', z.optional(z.string())),
  role,
};

const output = {
  matches: z.array(z.object({ path: z.string(), line: z.number(), text: z.string() })),
  files: z.array(z.string()),
  searched: z.number(),
  next_cursor: z.optional(z.string()),
};

type Request = z.output<z.ZodMiniObject<typeof shared>> & { patterns: string[]; constraints?: string; label: string };

export const grep = defineTool({
  name: 'terraphim_grep',
  title: 'Find text',
  description:
    'Finds the lines that have a literal text. Case matters only if it has a capital. ' +
    'Files whose path names glossary concepts come first. To find by meaning, use search.',
  input: { query: described('The text, not a regular expression.', pattern), ...shared },
  output,
  run: ({ query, ...rest }, session, signal) => answer({ ...rest, patterns: [query], label: '' }, session, signal),
});

export const multiGrep = defineTool({
  name: 'terraphim_multi_grep',
  title: 'Find any of several texts',
  description: 'Finds the lines that have any of several literal texts, as terraphim_grep does for one.',
  input: {
    patterns: described('The texts.', z.array(pattern).check(z.minLength(1), z.maxLength(MOST_PATTERNS))),
    constraints: described('Globs to keep, and with ! to leave out, such as "*.ts !test/".', z.optional(shortText)),
    ...shared,
  },
  output,
  run: (args, session, signal) =>
    answer({ ...args, label: ` for patterns ${quotedList(args.patterns)}` }, session, signal),
});

async function answer(
  request: Request,
  session: McpSession,
  signal: AbortSignal,
): Promise<Answer<z.output<z.ZodMiniObject<typeof output>>>> {
  const { label, cursor } = request;
  const onlyFiles = request.output_mode === 'files';
  const start = readCursor(cursor);
  const { graph } = (await session.use(request.role)).view;
  const { written, ...listing } = await session.list(request.path, signal);
  const page = await grepIn(listing, graph, { ...request, onlyFiles, start, signal });
  const { searched } = page;
  const matches = page.matches.map((match) => ({ ...match, path: session.nameOf(match.path) }));
  const next = page.next && Buffer.from(`${page.next.file}:${page.next.line}`).toString('base64url');
  const notices = page.cut.map(
    ({ path, matches: count }) =>
      `${session.nameOf(path)} has ${count} matching lines. Only the first ${MOST_LINES_IN_FILE} are given.`,
  );
  const files = [...new Set(matches.map(({ path }) => path))];
  return {
    content: [
      `Found ${matches.length} matches across ${files.length} files${label} (searched ${searched} files under '${written}')`,
      ...(onlyFiles ? files : matches.map(({ path, line, text }) => `${path}:${line}:${text}`)),
      ...(next ? [`next_cursor: ${next}`] : []),
    ],
    data: { matches: onlyFiles ? [] : matches, files, searched, next_cursor: next },
    notices,
  };
}

/** Terraphim's cursor names a file. Ours names a match in it too, so that a page can end anywhere. */
function readCursor(cursor: string | undefined): GrepPosition {
  const parts = /^(\d+)(?::(\d+))?$/.exec(cursor ? Buffer.from(cursor, 'base64url').toString() : '0');
  if (!parts) throw new UserError('That cursor is not from this tool. Leave it out to start again.');
  return { file: Number(parts[1]), line: Number(parts[2] ?? 0) };
}
