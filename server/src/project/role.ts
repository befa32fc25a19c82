import type { Scope } from '../core/text/scope';

export const RELEVANCE_FUNCTIONS = [
  'terraphim-graph',
  'terraphim-graph-classic',
  'bm25',
  'bm25plus',
  'bm25f',
  'title-scorer',
] as const;

export type RelevanceFunction = (typeof RELEVANCE_FUNCTIONS)[number];

export const SERVICES = ['Ripgrep', 'GrepApp', 'Quickwit', 'QueryRs', 'OpenSearch'] as const;

export type Service = (typeof SERVICES)[number];

/** A place to search. Variables are expanded, and whatever trust forbids is already left out. */
export interface Haystack {
  service: Service;
  /** An absolute path for `Ripgrep`, else a URL. */
  location: string;
  /** `extra_parameters`. They may hold tokens: never log them. */
  parameters: Record<string, string>;
}

/** An entry of `lens.glossaries`. */
export interface ListedSource {
  /** A file, a folder or a URL. */
  path: string;
  /** Selects the files below that folder. */
  glob?: string;
  /** The package that `path` lies in, which need not be installed. */
  package?: { name: string; folder: string };
  /** Undefined if it applies everywhere. */
  scope?: Scope;
  language?: string;
  link?: string;
  /** Whether it is read as `kg/` is, and not as the pages of a site or a page of many terms. */
  conceptFiles?: boolean;
}

export interface GraphSources {
  /** Folders of concept files, and single concept files. */
  folders: string[];
  /** The pages that are glossaries by their name. */
  glossaries: string[];
  listed: ListedSource[];
  /** A thesaurus JSON, as a path or a URL. */
  thesaurus?: string;
  /** Whether a config lists `folders`. If so, a missing one is reported. */
  configured: boolean;
}

export const NO_SOURCES: GraphSources = { folders: [], glossaries: [], listed: [], configured: false };

/** The folders that are read as `kg/` is, wherever they are. */
export function conceptFoldersOf({ folders, listed }: GraphSources): string[] {
  return [...folders, ...listed.flatMap(({ path, glob, conceptFiles }) => (conceptFiles && !glob ? path : []))];
}

/** The `llm_*` fields. They may hold a key: never log them. */
export interface RoleModel {
  provider?: string;
  baseUrl?: string;
  apiKey?: string;
  model?: string;
  chatModel?: string;
  chatPrompt?: string;
  /** In tokens. */
  contextWindow?: number;
}

export interface Role {
  name: string;
  shortname?: string;
  relevance: RelevanceFunction;
  /** `terraphim_it`: terms in search snippets link to their concepts. */
  linksTerms: boolean;
  graphSources: GraphSources;
  haystacks: Haystack[];
  /** Why a haystack of the config is not in `haystacks`. */
  notices: { haystack: string; message: string }[];
  /** Only with `llm_enabled`. A project that is not trusted cannot turn a model on. */
  llm?: RoleModel | 'withheld';
  /** The config file that defines it, and the JSON path to it there. The built-in role has none. */
  definedAt?: { file: string; path: string[] };
}
