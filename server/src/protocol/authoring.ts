/** Changing the glossary and the documents. These requests return edits for the client to apply, so that they can be undone. */
import {
  RequestType,
  type AnnotatedTextEdit,
  type Location,
  type Position,
  type Range,
  type WorkspaceEdit,
} from 'vscode-languageserver-protocol';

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
