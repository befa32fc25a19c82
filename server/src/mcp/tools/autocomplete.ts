import * as z from 'zod/mini';
import { plainText } from '../../core/documents/formats/markdown/inline';
import { suggestWithSiblings } from '../../core/features/terms/siblings';
import { DEFAULT_THRESHOLD, suggestTerms, type Nearness, type TermSuggestion } from '../../core/features/terms/suggest';
import type { View } from '../../project/view';
import { described, integerBetween, limit, place, role, shortText } from '../parameters';
import type { McpSession } from '../session';
import { defineTool, type Answer, type Tool } from '../tool';

/** The work grows exponentially with the number of edits. */
const MOST_EDITS = 4;

const input = {
  query: described('The start of a term, or a misspelling of it.', shortText),
  limit: limit(10),
  role,
  path: place,
};
const suggestion = z.object({ term: z.string(), similarity: z.number(), concepts: z.array(z.string()) });
const output = { role: z.string(), suggestions: z.array(suggestion) };

type Request = z.output<z.ZodMiniObject<typeof input>>;

const buildIndex = defineTool({
  name: 'build_autocomplete_index',
  title: "Load a role's terms",
  description: "Counts a role's terms. No other tool needs this to be called first.",
  input: { role },
  output: { role: z.string(), terms: z.number() },
  async run(args, session) {
    const { view, notices } = await session.use(args.role);
    const { role, graph } = view;
    return {
      content: [`Autocomplete index built successfully with ${graph.termCount} terms for role '${role.name}'`],
      data: { role: role.name, terms: graph.termCount },
      notices,
    };
  },
});

const autocomplete = defineTool({
  name: 'autocomplete_terms',
  title: 'Complete a term',
  description: "The glossary's terms that start with the query or are near it, then other terms of the same concepts.",
  input,
  output,
  async run(args, session) {
    const { view, notices } = await session.useAt(args);
    const { role, graph } = view;
    const suggestions = suggestWithSiblings(graph, args.query, args.limit);
    return {
      content: [`Found ${suggestions.length} suggestions`, ...suggestions.map(({ term }) => term)],
      data: { role: role.name, suggestions },
      notices,
    };
  },
});

const withSnippets = defineTool({
  name: 'autocomplete_with_snippets',
  title: 'Complete a term, with its meaning',
  description:
    "As autocomplete_terms, each with its concept's description or else a line of a local file that uses it.",
  input,
  output: { ...output, suggestions: z.array(z.extend(suggestion, { snippet: z.string() })) },
  async run(args, session, signal) {
    const { view, notices } = await session.useAt(args);
    const suggestions = [];
    for (const one of suggestWithSiblings(view.graph, args.query, args.limit))
      suggestions.push({ ...one, snippet: await snippetOf(one, view, session, signal) });
    return {
      content: [
        `Found ${suggestions.length} suggestions`,
        ...suggestions.map(({ term, snippet }) => (snippet ? `${term} — ${snippet}` : term)),
      ],
      data: { role: view.role.name, suggestions },
      notices,
    };
  },
});

function bySimilarity(name: string, label: string, description: string): Tool {
  const similarity = z._default(z.number().check(z.gte(0), z.lte(1)), DEFAULT_THRESHOLD);
  return defineTool({
    name,
    title: `Find similar terms${label && ` (${label.trim()})`}`,
    description,
    input: { ...input, similarity: described('The least similarity, from 0 to 1.', similarity) },
    output,
    run: (args, session) => fuzzy(args, { threshold: args.similarity }, label, session),
  });
}

const byEdits = defineTool({
  name: 'fuzzy_autocomplete_search_levenshtein',
  title: 'Find similar terms (Levenshtein)',
  description: "The glossary's terms that start with the query or are a few edits from it, with scores.",
  input: { ...input, max_edit_distance: described('The most edits.', z._default(integerBetween(0, MOST_EDITS), 2)) },
  output,
  run: (args, session) => fuzzy(args, { maxDistance: args.max_edit_distance }, 'Levenshtein ', session),
});

export const AUTOCOMPLETE_TOOLS = [
  autocomplete,
  withSnippets,
  bySimilarity(
    'fuzzy_autocomplete_search',
    '',
    "The glossary's terms that start with the query or are like it, with scores.",
  ),
  bySimilarity('fuzzy_autocomplete_search_jaro_winkler', 'Jaro-Winkler ', 'The same as fuzzy_autocomplete_search.'),
  byEdits,
  buildIndex,
];

async function fuzzy(
  request: Request,
  nearness: Nearness,
  label: string,
  session: McpSession,
): Promise<Answer<z.output<z.ZodMiniObject<typeof output>>>> {
  const { view, notices } = await session.useAt(request);
  const { role, graph } = view;
  const suggestions = suggestTerms(graph, request.query, request.limit, nearness);
  return {
    content: [
      `Found ${suggestions.length} ${label}autocomplete suggestions for '${request.query}'`,
      ...suggestions.map(({ term, similarity }) => `• ${term} (score: ${similarity.toFixed(3)})`),
    ],
    data: { role: role.name, suggestions },
    notices,
  };
}

async function snippetOf(
  { term, concepts }: TermSuggestion,
  { role, graph }: View,
  session: McpSession,
  signal: AbortSignal,
): Promise<string> {
  const description = plainText(graph.named(concepts[0]!)!.description);
  if (description) return description;
  const wanted = { query: `"${term}"`, role: role.name, limit: 1, local: true, signal };
  return (await session.search(wanted)).files[0]?.snippets[0]?.preview ?? '';
}
