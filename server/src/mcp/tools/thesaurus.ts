import * as z from 'zod/mini';
import { parseThesaurus } from '../../core/glossary/formats/thesaurus';
import { termsOf } from '../../core/glossary/terms';
import { readTextFile, whyUnreadable } from '../../host/files';
import { fetchText } from '../../host/http';
import { UserError } from '../../host/user-error';
import { isUrl } from '../../services/served/reach';
import { ASK_FOR_LEAVE } from '../../services/served/served-config';
import { described } from '../parameters';
import type { Session } from '../session';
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
  async run({ automata_path: written }, session, signal) {
    if (isUrl(written)) {
      const text = await download(written, session, signal);
      return preview(written, `'${written}'`, () => text);
    }
    const path = session.resolve(written);
    if (!session.reach.hasGraphSource(path)) session.confine(written);
    return preview(written, `'${written}'`, () => readTextFile(path));
  },
});

export const loadThesaurusFromJson = defineTool({
  name: 'load_thesaurus_from_json',
  title: 'Preview a thesaurus',
  description: `Checks a Terraphim thesaurus given as JSON and shows its first terms. ${ONLY_A_PREVIEW}`,
  input: { json_str: described('{"name": "…", "data": {"term": {"id": 1, "nterm": "concept"}}}', z.string()) },
  output,
  run: ({ json_str }) => preview('json_str', 'JSON', () => json_str.replace(/^\uFEFF/, '')),
});

async function download(url: string, session: Session, signal: AbortSignal): Promise<string> {
  if (!session.config.allowNewSources && !session.reach.hasGraphSource(url))
    throw new UserError(`No role has ${url} as its thesaurus, so it was not fetched. ${ASK_FOR_LEAVE}`);
  const { status, text } = await fetchText(url, { headers: { accept: 'application/json' }, signal });
  if (status !== 200) throw new UserError(`${url} gave the reply ${status}.`);
  return text;
}

function preview(name: string, source: string, read: () => string): Answer<z.output<z.ZodMiniObject<typeof output>>> {
  let terms: { term: string; nterm: string }[];
  try {
    terms = parseThesaurus(read()).concepts.flatMap((concept) =>
      termsOf(concept).map(({ text }) => ({ term: text, nterm: concept.id })),
    );
  } catch (error) {
    throw new UserError(`${name} ${whyUnreadable(error)}.`);
  }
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
