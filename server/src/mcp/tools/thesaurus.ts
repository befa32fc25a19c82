import * as z from 'zod/mini';
import { termsAt, termsOfThesaurus, type ThesaurusTerm } from '../../services/served/thesaurus-preview';
import { described } from '../parameters';
import { defineTool, type Answer } from '../tool';

const PREVIEW_LENGTH = 10;
const ONLY_A_PREVIEW = 'It is not put to use; for that, name it as kg.automata_path of a role.';

const output = { terms: z.number(), preview: z.array(z.object({ term: z.string(), nterm: z.string() })) };

export const loadThesaurus = defineTool({
  name: 'load_thesaurus',
  title: 'Preview a thesaurus file',
  description: `Checks a Terraphim thesaurus and shows its first terms. ${ONLY_A_PREVIEW}`,
  input: {
    automata_path: described(
      'A JSON file in the workspace or a haystack, or a URL that a role names.',
      z.string().check(z.minLength(1)),
    ),
  },
  output,
  hints: { openWorldHint: true },
  run: async ({ automata_path }, session, signal) =>
    preview(`'${automata_path}'`, await termsAt(session, automata_path, signal)),
});

export const loadThesaurusFromJson = defineTool({
  name: 'load_thesaurus_from_json',
  title: 'Preview a thesaurus',
  description: `Checks a Terraphim thesaurus given as JSON and shows its first terms. ${ONLY_A_PREVIEW}`,
  input: { json_str: described('{"name": "…", "data": {"term": {"id": 1, "nterm": "concept"}}}', z.string()) },
  output,
  run: ({ json_str }) =>
    preview(
      'JSON',
      termsOfThesaurus('json_str', () => json_str.replace(/^\uFEFF/, '')),
    ),
});

function preview(source: string, terms: ThesaurusTerm[]): Answer<z.output<z.ZodMiniObject<typeof output>>> {
  const shown = terms.slice(0, PREVIEW_LENGTH);
  return {
    content: [
      `Successfully loaded thesaurus from ${source} with ${terms.length} terms`,
      'Preview of terms:',
      ...shown.map(({ term, nterm }) => `• ${term} -> ${nterm}`),
      ...(terms.length > shown.length ? [`... and ${terms.length - shown.length} more terms`] : []),
    ],
    data: { terms: terms.length, preview: shown },
  };
}
