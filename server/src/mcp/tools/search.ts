import * as z from 'zod/mini';
import { statOf } from '../../host/disk';
import { routeLine } from '../../services/search/everywhere';
import { bodyOf, documentText } from '../document-text';
import type { FoundDocument } from '../found-documents';
import { described, integerBetween, limit, shortText } from '../parameters';
import type { McpSession } from '../session';
import { defineTool } from '../tool';

/** Ten whole documents of any length would overflow what an assistant takes from one call. */
const LONGEST_WHOLE_DOCUMENT = 2000;
const MOST_SKIPPED = 10_000;

const result = z.object({
  uri: z.string(),
  title: z.string(),
  path: z.string(),
  haystack: z.string(),
  score: z.number(),
  why: z.string(),
  concepts: z.array(z.string()),
  passages: z.array(z.object({ line: z.number(), text: z.string() })),
  translations: z.optional(z.array(z.object({ language: z.string(), path: z.string() }))),
});

export const search = defineTool({
  name: 'search',
  title: 'Search',
  description:
    "Ranked search of the project's files, and of any remote source in the role, knowing the glossary's synonyms. " +
    '"Quoted text" is literal, /text/ is a regular expression, -word excludes, and path:, ext: and repo: filter.',
  input: {
    query: described('What to look for.', shortText),
    role: described(
      'A role, by name or short name. By default the one that knows the query best.',
      z.optional(z.string()),
    ),
    limit: limit(10),
    skip: described('How many results to skip.', z._default(integerBetween(0, MOST_SKIPPED), 0)),
  },
  output: {
    role: z.string(),
    auto_route: z.optional(z.string()),
    concepts: z.array(z.string()),
    results: z.array(result),
    more: z.boolean(),
  },
  hints: { openWorldHint: true },
  async run(args, session, signal) {
    const outcome = await session.search({ ...args, signal });
    const found = outcome.files.map((file) => session.documents.add(file));
    const routed = routeLine(outcome, 'pass role parameter to override');
    const { role, concepts, more, didYouMean } = outcome;
    return {
      content: [
        ...(routed ? [routed] : []),
        `Found ${found.length} documents matching your query.`,
        ...found.map((one) => ({
          type: 'resource' as const,
          resource: { uri: one.uri, mimeType: 'text/markdown', text: documentText(one, shownOf(one, session)) },
        })),
      ],
      data: {
        role: role.name,
        auto_route: routed,
        concepts,
        results: found.map((one) => resultOf(one, session)),
        more,
      },
      notices: [
        ...outcome.notices.map(({ message }) => message),
        ...(didYouMean ? [`Did you mean ${didYouMean}?`] : []),
      ],
    };
  },
});

function resultOf(found: FoundDocument, session: McpSession): z.output<typeof result> {
  const { uri, title, path, service, score, why, concepts, snippets } = found;
  const passages = snippets.map(({ range, preview }) => ({ line: range.start.line + 1, text: preview }));
  const translations = found.translations?.map((one) => ({ ...one, path: session.nameOf(one.path) }));
  return { uri, title, path: session.nameOf(path), haystack: service, score, why, concepts, passages, translations };
}

function shownOf(found: FoundDocument, session: McpSession): string {
  const { path, passages } = resultOf(found, session);
  const isShort = !found.document && (statOf(found.path)?.size ?? Infinity) <= LONGEST_WHOLE_DOCUMENT;
  const lines = passages.map(({ line, text }) => `${line}: ${text}`);
  try {
    if (isShort) return `${bodyOf(found, session).trimEnd()}\n\nSource: ${path}`;
  } catch {
    // The file can no longer be read, so the passages from the index are shown.
  }
  return `${lines.join('\n')}\n\nPassages of: ${path}`;
}
