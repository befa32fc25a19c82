/** Setting a project up. These requests write to disk, unless the client asks for a dry run so that it can preview and undo. */
import { RequestType } from 'vscode-languageserver-protocol';

export interface Writing {
  isDryRun?: boolean;
}

export interface Written {
  /** After a dry run, the whole text of each file that would be written. */
  writes?: { uri: string; text: string }[];
}

/** The command behind "Never match this word". Its arguments are a document's URI and a term. */
export const IGNORE_TERM_COMMAND = 'terraphim.ignoreTerm';

/** Does the same as that command, as a request that allows a dry run. */
export const IgnoreTermRequest = new RequestType<{ uri: string; term: string } & Writing, Written, void>(
  'terraphim/ignoreTerm',
);

export type AssistantId = 'claude' | 'cursor' | 'opencode' | 'vscode';

/** Adds the MCP server to an assistant's config, which for VS Code is in `folder`. `launcher` is a path. */
export const ConnectAssistantRequest = new RequestType<
  { assistant: AssistantId; folder: string; launcher: string } & Writing,
  { uri: string; advice?: string } & Written,
  void
>('terraphim/connectAssistant');

/** Adds the chosen `paths` from the survey to the project's config. `gain` reads like "12 concepts and 300 rules". */
export const AdoptRequest = new RequestType<
  { folder?: string; paths: string[] } & Writing,
  { config?: string; gain: string } & Written,
  void
>('terraphim/adopt');

/** Records the file as a glossary in the project's config. Fails, saying why, if it has no terms. */
export const AdoptGlossaryRequest = new RequestType<
  { uri: string } & Writing,
  { concepts: number; gain: string; config: string } & Written,
  void
>('terraphim/adoptGlossary');

export type TemplateId = 'frontend' | 'rust' | 'python' | 'glossary';

/** Copies a template, never over a file: `kept` are the files that were there already. */
export const SetUpRequest = new RequestType<
  { folder?: string; template: TemplateId } & Writing,
  { written: string[]; kept: string[] } & Written,
  void
>('terraphim/setUp');

export interface FoundGlossary {
  /**
   * Relative to the folder. The terms that were learned for `lens.links.never` form one item, with that as its path.
   */
  path: string;
  summary: string;
  /** The learned terms, on the item for `lens.links.never`. */
  terms?: string[];
  isUsable: boolean;
  /** The reason why it starts unticked, if it does. */
  reservation?: string;
  /** `line` counts from 0. */
  leftOut: { uri?: string; line?: number; message: string }[];
}

/** The glossaries and word lists in a folder that are not in use. Can be cancelled. */
export const SurveyRequest = new RequestType<{ folder?: string }, FoundGlossary[], void>('terraphim/survey');
