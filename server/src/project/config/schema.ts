/** The one description of a config file: it validates them, and the build turns it into their JSON Schema. */
import * as z from 'zod/mini';
import { FINDING_CODES } from '../../core/features/diagnostics/codes';
import { RELEVANCE_FUNCTIONS, SERVICES } from '../role';

export const CONFIG_VERSION = 1;

function described<T extends z.ZodMiniType>(description: string, schema: T): z.ZodMiniOptional<z.ZodMiniNullable<T>> {
  return z.nullish(schema).check(z.describe(description));
}

const text = z.string();
const texts = z.array(text.check(z.minLength(1, 'expected text that is not empty')));

const haystack = z.looseObject({
  service: text.check(z.meta({ description: 'What searches this source.', examples: [...SERVICES] })),
  location: described('A folder for Ripgrep, else the URL of the service.', text),
  extra_parameters: described(
    'Settings of the service.',
    z.record(text, z.nullable(z.union([text, z.number(), z.boolean()]))),
  ),
});

export const modelSchema = z.looseObject({
  llm_provider: described('ollama or openrouter, which then need no llm_base_url.', text),
  llm_base_url: described('An OpenAI-compatible endpoint, such as https://example.com/v1.', text),
  llm_api_key: described('Best given as ${VARIABLE}.', text),
  llm_model: described("The model's name at the endpoint; by default auto.", text),
  llm_chat_model: described('Another model for `chat`.', text),
  llm_chat_system_prompt: described('More instructions for `chat`.', text),
  llm_context_window: described('How many tokens the model takes.', z.number().check(z.gte(0))),
  ollama_base_url: described('As llm_base_url, for Ollama.', text),
  ollama_model: described('As llm_model, for Ollama.', text),
});

export const roleSchema = z.looseObject({
  name: described('By default its key.', text),
  shortname: described('Another name for it.', text),
  relevance_function: described('How search results are ranked.', z.enum(RELEVANCE_FUNCTIONS)),
  terraphim_it: described('Link the terms in search snippets to their concepts.', z.boolean()),
  kg: described(
    "The role's graph. Left out, it is the project's own.",
    z.looseObject({
      knowledge_graph_local: described('A folder of concept files.', z.looseObject({ path: text })),
      path: z.optional(z.never('move it into knowledge_graph_local')),
      automata_path: described(
        'A thesaurus JSON.',
        z.union([text, z.looseObject({ Local: text }), z.looseObject({ Remote: text })]),
      ),
    }),
  ),
  haystacks: described('The sources that a search covers.', z.array(haystack)),
  llm_enabled: described('Let `chat` and `code` call the model of this role.', z.boolean()),
  ...modelSchema.shape,
});

const glossarySource = z.looseObject({
  path: text.check(
    z.minLength(1, 'expected text that is not empty'),
    z.describe('A file, a folder, a glob, a package or a URL.'),
  ),
  scope: described('Globs of the documents that it holds for. By default all.', z.union([text, texts])),
  language: described('Its language, such as fr or pt-BR.', text),
  link: described('How a link to one of its terms is written, such as [{text}](/glossary/{id}/).', text),
  conceptFiles: described('Read it as kg/ is read, and not as a site’s pages. By default false.', z.boolean()),
});

export const lensSchema = z.looseObject({
  version: described('The format of this section.', z.literal(CONFIG_VERSION, 'this needs a newer Terraphim Lens')),
  exclude: described('Globs of the files to leave alone.', texts),
  ignoreTerms: described('Words and phrases that never match.', texts),
  language: described('The language of the documents, such as de or pt-BR. By default each shows its own.', text),
  checkIdentifiers: described('Warn of avoided terms inside names in code. By default true.', z.boolean()),
  glossaries: described(
    'More glossaries and word lists.',
    z.array(z.union([text.check(z.minLength(1, 'expected text that is not empty')), glossarySource])),
  ),
  offered: described('What `adopt` has offered. It does not offer these again.', texts),
  severity: described(
    'By diagnostic code.',
    z.partialRecord(z.enum(FINDING_CODES), z.enum(['error', 'warning', 'information', 'info', 'hint', 'off'])),
  ),
  links: described(
    'How links to concepts are written.',
    z.looseObject({
      format: described('By default markdown.', z.enum(['markdown', 'wiki', 'html'])),
      baseUrl: described(
        "Where the project's root is published. Links then start with it.",
        text.check(z.regex(/^(?:https?:\/\/|[/$]|$)/i, 'start it with https:// or /')),
      ),
      never: described('Terms whose concepts are not suggested for linking. `adopt` learns them.', texts),
      offered: described('The terms that `adopt` has offered for `never`. It does not offer these again.', texts),
    }),
  ),
});

export const configSchema = z.looseObject({
  roles: described('By name.', z.record(text, roleSchema)),
  default_role: described('The role to start with.', text),
  selected_role: described('The role to start with; it beats default_role.', text),
  lens: described('What a team shares about Terraphim Lens.', lensSchema),
});

export type RoleConfig = z.infer<typeof roleSchema>;
export type GlossarySetting = z.infer<typeof glossarySource>;
export type LensConfig = z.infer<typeof lensSchema>;

export function configJsonSchema(): unknown {
  return {
    ...z.toJSONSchema(configSchema, { target: 'draft-7', io: 'input' }),
    allowComments: true,
    allowTrailingCommas: true,
  };
}
