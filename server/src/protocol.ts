/**
 * Everything that the client and the server must agree on beyond standard LSP.
 * `terraphim/search` and `InitializationOptions` are public (docs/other-editors.md). The rest serves the bundled client alone.
 * A `folder` is a workspace folder's URI; left out, it means the first.
 */
import {
  NotificationType,
  RequestType,
  type AnnotatedTextEdit,
  type Location,
  type Position,
  type Range,
  type WorkspaceEdit,
} from 'vscode-languageserver-protocol';

export interface InitializationOptions {
  /** Whether the user trusts the workspace. False by default. */
  trusted?: boolean;
  ripgrepPath?: string;
  /** The role that the user last picked, by folder. */
  selectedRoles?: Record<string, string>;
  /** Set by the bundled client, which has `SHOW_MENTIONS_COMMAND`. */
  hasClientCommands?: boolean;
  /** Set by the bundled client, which answers `SendHttpRequest`. */
  sendsHttp?: boolean;
}

export interface HttpParams {
  url: string;
  method: string;
  headers: Record<string, string>;
  body?: string;
  /** Reading stops once the reply is longer than this. */
  mostBytes: number;
}

/** An error has no message, since that may quote the request. `proxyStatus` is that of a refused tunnel. */
export type HttpOutcome =
  | { status: number; headers: Record<string, string | string[] | undefined>; base64: string }
  | { error: { code?: string; hostname?: string; port?: number; proxyStatus?: number } };

/** From the server. The client sends it as it is, and follows no redirect. */
export const SendHttpRequest = new RequestType<HttpParams, HttpOutcome, void>('terraphim/sendHttp');

// Status and roles

export interface FolderStatus {
  folder: string;
  role: string;
  roles: string[];
  concepts: number;
  terms: number;
  /** Those of the word lists. */
  rules: number;
  /** The selected role's remote haystacks, with the filters that its config sets. */
  remotes: { haystack: string; filters: SearchFilters }[];
  /** The services of those that it would have too, if the project were trusted. */
  withheld?: { haystack: string }[];
  problems: { uri?: string; message: string }[];
  /** The glossaries and word lists that Set Up would offer, by their paths in the folder. */
  adoptable: string[];
}

/** Sent once the graphs are loaded, and again whenever a graph, a config, a role or the set of folders changes. */
export const StatusNotification = new NotificationType<{ folders: FolderStatus[] }>('terraphim/status');

export const SelectRoleRequest = new RequestType<{ folder?: string; role: string }, null, void>('terraphim/selectRole');

// Search

export interface SearchFilters {
  /** Keep only the results that mention all of these concepts, by name. */
  concepts?: string[];
  /** Also search the role's folders outside the workspace folder. */
  outside?: boolean;
  /** For grep.app. Each replaces the config's value; an empty string clears it. */
  language?: string;
  repo?: string;
  path?: string;
}

export interface SearchParams {
  query: string;
  folder?: string;
  role?: string;
  scope?: 'local' | 'remote';
  /** With the scope `remote`: ask only the sources of this service, such as `GrepApp`. */
  service?: string;
  limit?: number;
  /** From 1. */
  page?: number;
  filters?: SearchFilters;
}

export interface SearchMatch {
  range: Range;
  preview: string;
  /** What matched, as [start, end) offsets into `preview`. */
  highlights: [number, number][];
  /** Glossary terms in `preview`, when the role has `terraphim_it`. */
  terms?: { start: number; end: number; concept: string; location?: Location }[];
}

export interface SearchResult {
  /** A `file:` URI, an https URL, or `quickwit:…` for a log record, which has no page. */
  uri: string;
  title: string;
  score: number;
  why: string;
  /** The service: `Ripgrep`, `GrepApp`, `Quickwit` or `QueryRs`. */
  haystack: string;
  concepts: string[];
  matches: SearchMatch[];
  /** What a remote service sent of the document. `line` counts from 0, and may jump. */
  excerpt?: { repository?: string; path?: string; licence?: string; lines: { line: number; text: string }[] };
  /** The other translations of this page that match, and are folded into this result. `language` is a tag: `pt-BR`. */
  translations?: { language: string; uri: string }[];
}

export type NoticeKind = 'info' | 'blocked' | 'rate-limited' | 'offline' | 'slow' | 'not-understood' | 'failed';

export interface SearchResponse {
  role: string;
  /** Why that role was taken, when the request named none and there was a choice. */
  route?: string;
  concepts: string[];
  results: SearchResult[];
  more: boolean;
  total?: number;
  /** `waitSeconds` is how long a `rate-limited` source will not be asked. */
  notices: { haystack: string; message: string; kind: NoticeKind; waitSeconds?: number }[];
  /** The query with a misspelt word corrected. */
  didYouMean?: string;
  /** The role's folders that `filters.outside` would add. */
  outsideFolders?: string[];
  /** What left the machine. */
  sent?: { haystack: string; query: string }[];
}

export const SearchRequest = new RequestType<SearchParams, SearchResponse, void>('terraphim/search');

/** The file of an open folder that a hit of the shared index certainly is, and where the match is in it now. */
export const LocalCopyRequest = new RequestType<
  { uri: string; repository: string; path: string; lines: { line: number; text: string }[]; range?: Range },
  Location | null,
  void
>('terraphim/localCopy');

export interface IndexProgress {
  folder: string;
  state: 'building' | 'ready' | 'cancelled';
  done: number;
  total: number;
}

export const IndexProgressNotification = new NotificationType<IndexProgress>('terraphim/indexProgress');

/** Stops the build; search then runs on ripgrep alone until `RebuildIndexNotification`. */
export const CancelIndexNotification = new NotificationType<{ folder?: string }>('terraphim/cancelIndex');
export const RebuildIndexNotification = new NotificationType<{ folder?: string }>('terraphim/rebuildIndex');

/** Terms that complete the end of a query. `query` is the whole query once the term is accepted. */
export const CompleteQueryRequest = new RequestType<
  { query: string; folder?: string; role?: string },
  { term: string; concept: string; query: string }[],
  void
>('terraphim/completeQuery');

/** Adds a grep.app haystack to the selected role's config, unless it has one. Fails, saying why, in a project that is not trusted. */
export const AddGrepAppRequest = new RequestType<{ folder?: string } & Writing, { uri: string } & Written, void>(
  'terraphim/addGrepApp',
);

/** A link from `document` to a file or an https URL, in the document's own markup. */
export const FormatLinkRequest = new RequestType<{ document: string; target: string; title: string }, string, void>(
  'terraphim/formatLink',
);

// Concepts

export interface ConceptSummary {
  id: string;
  /** With its scope in brackets, if the name has another meaning elsewhere in the project. */
  name: string;
  description: string;
  /** Its heading. A concept from a thesaurus URL has none. */
  location?: Location;
}

/**
 * The concepts that hold for `document`, by name; those that it mentions come first. With `everywhere`, or with no
 * document, those of every scope.
 */
export const ConceptsRequest = new RequestType<
  { folder?: string; document?: string; withTerms?: boolean; everywhere?: boolean },
  (ConceptSummary & { inDocument: boolean; terms?: string[] })[],
  void
>('terraphim/concepts');

export type EdgeKind = 'named' | 'shared-term' | 'co-occurs';

export interface ConceptDetails {
  terms: string[];
  avoided: string[];
  /** All that the graph joins it to. */
  related: (ConceptSummary & { kind: EdgeKind })[];
  uses: number;
}

/** Slow the first time; can be cancelled. */
export const ConceptDetailsRequest = new RequestType<{ folder?: string; id: string }, ConceptDetails | null, void>(
  'terraphim/conceptDetails',
);

/** Linked and unlinked mentions across the folder. Slow the first time; can be cancelled. */
export const MentionsRequest = new RequestType<
  { folder?: string; id: string },
  (Location & { preview: string; linked: boolean })[],
  void
>('terraphim/mentions');

/** The concepts at a spot, in prose or inside an identifier. */
export const ConceptsAtRequest = new RequestType<{ uri: string; position: Position }, ConceptSummary[], void>(
  'terraphim/conceptsAt',
);

export interface GraphView {
  nodes: (ConceptSummary & { uses: number })[];
  edges: { from: string; to: string; kind: EdgeKind }[];
  /** How many concepts the whole graph has. */
  total: number;
}

/** At most `limit` concepts: those in `focus` (ids or names), their neighbours, then the most used. */
export const GraphRequest = new RequestType<{ folder?: string; focus: string[]; limit: number }, GraphView, void>(
  'terraphim/graph',
);

/** Counts and edges may be out of date. Sent at a pause in typing, and soon after a file, a config or a role changes. */
export const UsesChangedNotification = new NotificationType<void>('terraphim/usesChanged');

// Authoring. These return edits for the client to apply, so that they can be undone.

export interface PlannedLink extends Location {
  newText: string;
  concept: string;
  preview: string;
}

/** What link-all would do in a range, a file or every page of a folder. `isRepeat` skips the warnings. */
export const PlanLinksRequest = new RequestType<
  { uri: string; range?: Range; isRepeat?: boolean },
  PlannedLink[],
  void
>('terraphim/planLinks');

/** The sentence that says why that plan is empty. */
export const WhyNoLinksRequest = new RequestType<{ uri: string }, string, void>('terraphim/whyNoLinks');

/** Why a term is refused. A request that fails over one has it as its error's `data`. */
export interface Objection {
  message: string;
  /** `label` completes "Go to …". */
  place?: { label: string; uri: string; line: number };
  /** Whether the request may succeed with `isMeant`. */
  mayBeMeant: boolean;
}

export interface TermParams {
  /** A document or a folder, which picks the glossary. */
  uri: string;
  /** Left out, a term is taken for a selection, and loses the punctuation around it. */
  isVerbatim?: boolean;
  /** The user knows that the term is another concept's, and wants a second sense. */
  isMeant?: boolean;
}

export interface CreatedConcepts {
  edit: WorkspaceEdit;
  files: string[];
  names: string[];
  /** Where the description is to be typed: in the last of `files`, after the edit. */
  describeAt?: Position;
  /** The description that it was given, in the same file. */
  described?: Range;
  refused: Objection[];
}

/** Fails, saying why, on a name that is taken or unusable. With `skipsRefused`, it plans the others and lists it. */
export const CreateConceptsRequest = new RequestType<
  TermParams & { concepts: { name: string; aliases?: string[]; description?: string }[]; skipsRefused?: boolean },
  CreatedConcepts,
  Objection
>('terraphim/createConcepts');

export const AddSynonymRequest = new RequestType<TermParams & { id: string; term: string }, WorkspaceEdit, Objection>(
  'terraphim/addSynonym',
);

/** What stands against a term while it is typed, as a concept's name or as any concept's synonym. */
export const CheckTermRequest = new RequestType<
  { uri: string; term: string; use: 'name' | 'synonym' },
  { objection?: Objection; advice?: string },
  void
>('terraphim/checkTerm');

export const SelectedTermRequest = new RequestType<{ uri: string; selection: string }, string, void>(
  'terraphim/selectedTerm',
);

/** One tick box of a preview. Those of the rule itself replace no use. */
export interface Replacement extends AnnotatedTextEdit {
  annotationId: 'rule' | 'sure' | 'unsure';
  uses: number;
}

export interface PlannedReplacements {
  /** Each of its text edits is a `Replacement`. */
  edit: WorkspaceEdit;
  /** The file that gains the rule, unless the glossary has it already. */
  ruleIn?: string;
  /** The uses that no edit reaches. */
  left: { inIdentifiers: number; elsewhere: number };
  /** If there are any, the edit lacks the uses that have a choice. Ask again, with one of these as `instead`. */
  alternatives: string[];
}

/** The rule to write `keep` for the `others`, with the fix of each use. Fails, saying why, if no rule would hold. Can be cancelled. */
export const SettleSpellingRequest = new RequestType<
  { uri: string; keep: string; others: string[] },
  PlannedReplacements,
  Objection
>('terraphim/settleSpelling');

/** The fix of each use of a term that is avoided already. Can be cancelled. */
export const ReplaceEverywhereRequest = new RequestType<
  { uri: string; term: string; instead?: string },
  PlannedReplacements,
  void
>('terraphim/replaceEverywhere');

export interface AvoidedTerm {
  term: string;
  /** What is said of it, in a few words. */
  advice: string;
}

/** The term that is avoided at `position`, if one is. Else all that the project avoids. */
export const AvoidedTermsRequest = new RequestType<
  { uri: string; position?: Position },
  { atPosition?: string; terms: AvoidedTerm[] },
  void
>('terraphim/avoidedTerms');

/** The client's command behind the quick fix. Its argument is `{ uri, term }`. */
export const REPLACE_EVERYWHERE_COMMAND = 'terraphim.replaceEverywhere';

export interface SuggestedConcept {
  name: string;
  /** Other spellings in the workspace, such as an identifier's or an acronym. */
  aliases: string[];
  /** What its lens will show, if it alone is created. It is 0 for a term that only code has. */
  count: number;
  files: number;
  example: Location & { preview: string };
  /** A sentence of the project that says what it is, as plain text. */
  definition?: string;
}

/** `uri` is the document that the user works on. The terms of its language come first. */
export const SuggestConceptsRequest = new RequestType<
  { folder?: string; limit?: number; uri?: string },
  SuggestedConcept[],
  void
>('terraphim/suggestConcepts');

export interface FoundGlossary {
  /** In the folder. The terms that were learned for `lens.links.never` are one item, with that name here. */
  path: string;
  summary: string;
  /** For that item, the names of those terms. */
  terms?: string[];
  isUsable: boolean;
  /** Why it should not be ticked to begin with. */
  reservation?: string;
  /** `line` counts from 0. */
  leftOut: { uri?: string; line?: number; message: string }[];
}

/** The glossaries and word lists in a folder that are not in use. Can be cancelled. */
export const SurveyRequest = new RequestType<{ folder?: string }, FoundGlossary[], void>('terraphim/survey');

// These write to disk themselves, unless the client asks for a dry run so that it can preview and undo.

export interface Writing {
  isDryRun?: boolean;
}

export interface Written {
  /** After a dry run, the whole text of each file that would be written. */
  writes?: { uri: string; text: string }[];
}

/** The command behind "Never match this word". Its arguments are a document's URI and a term. */
export const IGNORE_TERM_COMMAND = 'terraphim.ignoreTerm';

/** What that command does. */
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

/** Lists those of the survey's paths in the project's config. `gain` reads "12 concepts and 300 rules". */
export const AdoptRequest = new RequestType<
  { folder?: string; paths: string[] } & Writing,
  { config?: string; gain: string } & Written,
  void
>('terraphim/adopt');

/** Records the file as a glossary in the project's config. Fails, saying why, if it holds no terms. */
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

// The terminology report

/** `uri` is a document in which the word stands. */
export type ReportAction =
  | ({ kind: 'open' } & ReportPlace)
  | { kind: 'keep'; uri: string; keep: string; others: string[] }
  | { kind: 'define'; uri: string; name: string; aliases: string[]; description?: string }
  | { kind: 'replace'; uri: string; term: string }
  | { kind: 'find'; text: string; matchesCase: boolean }
  | { kind: 'adopt' };

export interface ReportPlace extends Location {
  preview: string;
}

/** Each button in `html` has a `data-action`, which is an index into `actions`. */
export interface DrawnReport {
  html: string;
  styles: string;
  actions: ReportAction[];
}

/** Can be cancelled. */
export const ReportRequest = new RequestType<{ folder: string }, DrawnReport, void>('terraphim/report');

/** How many files that request has read. */
export const ReportProgressNotification = new NotificationType<{ folder: string; done: number; total: number }>(
  'terraphim/reportProgress',
);

/** The folder's last report as the text of a file. The HTML's links lead from the file `target`. */
export const ExportReportRequest = new RequestType<
  { folder: string } & ({ format: 'markdown' } | { format: 'html'; target: string }),
  string,
  void
>('terraphim/exportReport');

/** Where a place of a report is now. Null if its words have changed. */
export const FindPlaceRequest = new RequestType<ReportPlace, Range | null, void>('terraphim/findPlace');

// Checklists

export const ChecklistsRequest = new RequestType<{ uri: string }, { name: string; items: string[] }[], void>(
  'terraphim/checklists',
);

export interface ChecklistReport {
  checklist: string;
  /** `detail` is the covering sentence, or why the item is not covered. */
  items: { name: string; covered: boolean; detail: string; range?: Range }[];
}

/** Checks an open document once. */
export const CheckAgainstRequest = new RequestType<{ uri: string; checklist: string }, ChecklistReport, void>(
  'terraphim/checkAgainst',
);

/** The client's command behind the code lens. Its arguments are a URI, a position, a folder and a concept's id. */
export const SHOW_MENTIONS_COMMAND = 'terraphim.showMentions';

/** The `CompletionItemKind` (Variable) of identifiers in code. The client opens the list by itself for any other. */
export const IDENTIFIER_COMPLETION_KIND = 6;
/** The `data` of a completion that may stay in an open list, but is no reason to open one. */
export const QUIET_COMPLETION = 'quiet';

/** What `terraphim-agent evaluate` tells the editor that forked it: each step, and then the Markdown report's path. */
export type EvaluationMessage = { step: string } | { report: string };
