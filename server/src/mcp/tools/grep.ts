import { setImmediate } from 'node:timers/promises';
import * as z from 'zod/mini';
import type { Graph } from '../../core/glossary/graph';
import { conceptPoints, conceptsInPath } from '../../core/search/file-names';
import { globMatcher } from '../../core/text/globs';
import { relativePath } from '../../host/paths';
import { countLines } from '../../host/ripgrep';
import { UserError } from '../../host/user-error';
import { lineFinder, type GrepLine } from '../../services/search/lines';
import { folderParameter, listAt } from '../listing';
import { described, limit, role, shortText } from '../parameters';
import type { Session } from '../session';
import { defineTool, quotedList, type Answer } from '../tool';

const MOST_PATTERNS = 100;
const MOST_LINES_IN_FILE = 200;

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
  session: Session,
  signal: AbortSignal,
): Promise<Answer<z.output<z.ZodMiniObject<typeof output>>>> {
  const { patterns, limit, label } = request;
  const start = readCursor(request.cursor);
  const { graph } = await session.use(request.role);
  const { written, folder, isFile, files: listed } = await listAt(session, request.path, signal);
  const isWanted = constraintsOf(request.constraints);
  const searched = listed.filter((file) => isWanted(relativePath(folder, file)));
  const counts = isFile ? undefined : await countLines(folder, { texts: patterns, regex: false }, { signal });
  const candidates = byConcepts(counts ? searched.filter((file) => counts.has(file)) : searched, folder, graph);

  const onlyFiles = request.output_mode === 'files';
  const linesIn = lineFinder(patterns);
  const matches: (GrepLine & { path: string })[] = [];
  const notices: string[] = [];
  let next: string | undefined;
  for (let at = start.file; at < candidates.length && !next; at++) {
    await setImmediate(undefined, { signal });
    const path = session.nameOf(candidates[at]!);
    const all = linesIn(candidates[at]!);
    const lines = all.slice(0, onlyFiles ? 1 : MOST_LINES_IN_FILE);
    const from = at === start.file ? start.line : 0;
    const to = from + limit - matches.length;
    matches.push(...lines.slice(from, to).map((line) => ({ path, ...line })));
    if (to < lines.length) next = Buffer.from(`${at}:${to}`).toString('base64url');
    else if (!onlyFiles && all.length > lines.length)
      notices.push(`${path} has ${all.length} matching lines. Only the first ${MOST_LINES_IN_FILE} are given.`);
  }
  const files = [...new Set(matches.map(({ path }) => path))];
  return {
    content: [
      `Found ${matches.length} matches across ${files.length} files${label} (searched ${searched.length} files under '${written}')`,
      ...(onlyFiles ? files : matches.map(({ path, line, text }) => `${path}:${line}:${text}`)),
      ...(next ? [`next_cursor: ${next}`] : []),
    ],
    data: { matches: onlyFiles ? [] : matches, files, searched: searched.length, next_cursor: next },
    notices,
  };
}

/** Terraphim's cursor names a file. Ours names a match in it too, so that a page can end anywhere. */
function readCursor(cursor: string | undefined): { file: number; line: number } {
  const parts = /^(\d+)(?::(\d+))?$/.exec(cursor ? Buffer.from(cursor, 'base64url').toString() : '0');
  if (!parts) throw new UserError('That cursor is not from this tool. Leave it out to start again.');
  return { file: Number(parts[1]), line: Number(parts[2] ?? 0) };
}

/** A file must be in one of the folders, fit one of the other globs, and fit none that starts with `!`. */
function constraintsOf(constraints = ''): (name: string) => boolean {
  const globs = constraints.split(/\s+/).filter(Boolean);
  const isDropped = globMatcher(globs.flatMap((glob) => (glob.startsWith('!') ? glob.slice(1) : [])));
  const tests = [true, false]
    .map((folders) => globs.filter((glob) => !glob.startsWith('!') && glob.endsWith('/') === folders))
    .flatMap((kept) => (kept.length > 0 ? globMatcher(kept) : []));
  return (name) => !isDropped(name) && tests.every((fits) => fits(name));
}

function byConcepts(files: string[], folder: string, graph: Graph): string[] {
  return files
    .map((file) => ({ file, points: conceptPoints(conceptsInPath(relativePath(folder, file), graph)) }))
    .sort((a, b) => b.points - a.points)
    .map(({ file }) => file);
}
