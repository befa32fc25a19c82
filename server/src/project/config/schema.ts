/** The one description of a config file: it validates them, and the build turns it into their JSON Schema. */
import * as z from 'zod/mini';
import { FINDING_CODES } from '../../core/features/diagnostics/codes';
import { RELEVANCE_FUNCTIONS, SERVICES } from '../role';

export const CONFIG_VERSION = 1;

/**
 * An object's keys, each with a function that builds its schema. Building all would take a fifth of the hook's time.
 */
export type Fields = Record<string, () => z.ZodMiniType>;

type SchemaOf<F extends Fields> = z.ZodMiniObject<{ [Key in keyof F]: ReturnType<F[Key]> }, z.core.$loose>;

export function schemaOf<F extends Fields>(fields: F, keys: string[] = Object.keys(fields)): SchemaOf<F> {
  return z.looseObject(Object.fromEntries(keys.map((key) => [key, fields[key]!()]))) as unknown as SchemaOf<F>;
}

/** As much of the schema as it takes to validate this value. Every field is optional. */
export function schemaFor<F extends Fields>(value: unknown, fields: F): SchemaOf<F> {
  return schemaOf(
    fields,
    Object.keys(fields).filter((key) => Object.hasOwn(value ?? {}, key)),
  );
}

function described<T extends z.ZodMiniType>(description: string, schema: T): z.ZodMiniOptional<z.ZodMiniNullable<T>> {
  const field = z.nullish(schema);
  z.globalRegistry.add(field, { description });
  return field;
}

const filledText = (): z.ZodMiniString<string> => z.string().check(z.minLength(1, 'expected text that is not empty'));
const texts = (): z.ZodMiniArray<z.ZodMiniString<string>> => z.array(filledText());

const HAYSTACK_FIELDS = {
  service: () => z.string().check(z.meta({ description: 'What searches this source.', examples: [...SERVICES] })),
  location: () => described('A folder for Ripgrep, else the URL of the service.', z.string()),
  extra_parameters: () =>
    described(
      'Settings of the service.',
      z.record(z.string(), z.nullable(z.union([z.string(), z.number(), z.boolean()]))),
    ),
};

export const MODEL_FIELDS = {
  llm_provider: () => described('ollama or openrouter, which then need no llm_base_url.', z.string()),
  llm_base_url: () => described('An OpenAI-compatible endpoint, such as https://example.com/v1.', z.string()),
  llm_api_key: () => described('Best given as ${VARIABLE}.', z.string()),
  llm_model: () => described("The model's name at the endpoint; by default auto.", z.string()),
  llm_chat_model: () => described('Another model for `chat`.', z.string()),
  llm_chat_system_prompt: () => described('More instructions for `chat`.', z.string()),
  llm_context_window: () => described('How many tokens the model takes.', z.number().check(z.gte(0))),
  ollama_base_url: () => described('As llm_base_url, for Ollama.', z.string()),
  ollama_model: () => described('As llm_model, for Ollama.', z.string()),
};

export const ROLE_FIELDS = {
  name: () => described('By default its key.', z.string()),
  shortname: () => described('Another name for it.', z.string()),
  relevance_function: () => described('How search results are ranked.', z.enum(RELEVANCE_FUNCTIONS)),
  terraphim_it: () => described('Link the terms in search snippets to their concepts.', z.boolean()),
  kg: () =>
    described(
      "The role's graph. Left out, it is the project's own.",
      z.looseObject({
        knowledge_graph_local: described('A folder of concept files.', z.looseObject({ path: z.string() })),
        path: z.optional(z.never('move it into knowledge_graph_local')),
        automata_path: described(
          'A thesaurus JSON.',
          z.union([z.string(), z.looseObject({ Local: z.string() }), z.looseObject({ Remote: z.string() })]),
        ),
      }),
    ),
  haystacks: () => described('The sources that a search covers.', z.array(schemaOf(HAYSTACK_FIELDS))),
  llm_enabled: () => described('Let `chat` and `code` call the model of this role.', z.boolean()),
  ...MODEL_FIELDS,
};

const GLOSSARY_FIELDS = {
  path: () => filledText().check(z.describe('A file, a folder, a glob, a package or a URL.')),
  scope: () => described('Globs of the documents that it applies to. By default all.', z.union([z.string(), texts()])),
  language: () => described('Its language, such as fr or pt-BR.', z.string()),
  link: () => described('How a link to one of its terms is written, such as [{text}](/glossary/{id}/).', z.string()),
  conceptFiles: () => described('Read it as kg/ is read, and not as a site’s pages. By default false.', z.boolean()),
};

export const LENS_FIELDS = {
  version: () =>
    described('The format of this section.', z.literal(CONFIG_VERSION, 'this needs a newer Terraphim Lens')),
  exclude: () => described('Globs of the files to leave alone.', texts()),
  ignoreTerms: () => described('Words and phrases that never match.', texts()),
  language: () =>
    described('The language of the documents, such as de or pt-BR. By default each shows its own.', z.string()),
  checkIdentifiers: () => described('Warn of avoided terms inside names in code. By default true.', z.boolean()),
  glossaries: () =>
    described('More glossaries and word lists.', z.array(z.union([filledText(), schemaOf(GLOSSARY_FIELDS)]))),
  offered: () => described('What `adopt` has offered. It does not offer these again.', texts()),
  severity: () =>
    described(
      'By diagnostic code.',
      z.partialRecord(z.enum(FINDING_CODES), z.enum(['error', 'warning', 'information', 'info', 'hint', 'off'])),
    ),
  links: () =>
    described(
      'How links to concepts are written.',
      z.looseObject({
        format: described('By default markdown.', z.enum(['markdown', 'wiki', 'html'])),
        baseUrl: described(
          "Where the project's root is published. Links then start with it.",
          z.string().check(z.regex(/^(?:https?:\/\/|[/$]|$)/i, 'start it with https:// or /')),
        ),
        never: described('Terms whose concepts are not suggested for linking. `adopt` learns them.', texts()),
        offered: described('The terms that `adopt` has offered for `never`. It does not offer these again.', texts()),
      }),
    ),
};

export const CONFIG_FIELDS = {
  roles: () => described('By name.', z.record(z.string(), schemaOf(ROLE_FIELDS))),
  default_role: () => described('The role to start with.', z.string()),
  selected_role: () => described('The role to start with; it overrides default_role.', z.string()),
  lens: () => described('What a team shares about Terraphim Lens.', schemaOf(LENS_FIELDS)),
};

export type RoleConfig = z.infer<SchemaOf<typeof ROLE_FIELDS>>;
export type GlossarySetting = z.infer<SchemaOf<typeof GLOSSARY_FIELDS>>;
export type LensConfig = z.infer<SchemaOf<typeof LENS_FIELDS>>;

export function configJsonSchema(): unknown {
  return {
    ...z.toJSONSchema(schemaOf(CONFIG_FIELDS), { target: 'draft-7', io: 'input' }),
    allowComments: true,
    allowTrailingCommas: true,
  };
}
