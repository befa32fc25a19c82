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

/** A sentence that says why `PlanLinksRequest` found nothing to link. */
export const WhyNoLinksRequest = new RequestType<{ uri: string }, string, void>('terraphim/whyNoLinks');

/** Why a term is refused. A request that fails for this reason has it as its error's `data`. */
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
  /** Whether to take the term exactly as given. Otherwise it is treated as a selection, and loses outer punctuation. */
  isVerbatim?: boolean;
  /** Whether the user knows that another concept has the term, and wants it to have a second meaning. */
  isMeant?: boolean;
}

export interface CreatedConcepts {
  edit: WorkspaceEdit;
  files: string[];
  names: string[];
  /** Where the description is to be typed: in the last of `files`, after the edit. */
  describeAt?: Position;
  /** Where the description from the request is, in the same file. */
  described?: Range;
  refused: Objection[];
}

/**
 * Plans new concepts. It fails on a name that is taken or unusable, unless `skipsRefused` is set: then it plans the
 * others and lists the failures in `refused`.
 */
export const CreateConceptsRequest = new RequestType<
  TermParams & { concepts: { name: string; aliases?: string[]; description?: string }[]; skipsRefused?: boolean },
  CreatedConcepts,
  Objection
>('terraphim/createConcepts');

export const AddSynonymRequest = new RequestType<TermParams & { id: string; term: string }, WorkspaceEdit, Objection>(
  'terraphim/addSynonym',
);

/** Checks a term while it is typed, as the name of a new concept or as a synonym. */
export const CheckTermRequest = new RequestType<
  { uri: string; term: string; use: 'name' | 'synonym' },
  { objection?: Objection; advice?: string },
  void
>('terraphim/checkTerm');

export const SelectedTermRequest = new RequestType<{ uri: string; selection: string }, string, void>(
  'terraphim/selectedTerm',
);

/** One tick box of a preview. An edit that writes the rule has 0 `uses`. */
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
  /**
   * The possible replacements, if there are several. The edit then leaves out the uses that need the choice, so ask
   * again with one of these as `instead`.
   */
  alternatives: string[];
}

/**
 * Plans a rule that prefers `keep` to the `others`, and a fix for each use. Fails, saying why, if such a rule would
 * have no effect. Can be cancelled.
 */
export const SettleSpellingRequest = new RequestType<
  { uri: string; keep: string; others: string[] },
  PlannedReplacements,
  Objection
>('terraphim/settleSpelling');

/** Plans a fix for each use of a term that is already avoided. Can be cancelled. */
export const ReplaceEverywhereRequest = new RequestType<
  { uri: string; term: string; instead?: string },
  PlannedReplacements,
  void
>('terraphim/replaceEverywhere');

export interface AvoidedTerm {
  term: string;
  /** The glossary's advice about the term, in a few words. */
  advice: string;
}

/** Returns the avoided term at `position` if there is one, and otherwise all of the project's avoided terms. */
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
  /**
   * The number of mentions that its code lens would show if only it were created. It is 0 for a term found only in
   * code.
   */
  count: number;
  files: number;
  example: Location & { preview: string };
  /** A sentence from the project that defines the term, as plain text. */
  definition?: string;
}

/** `uri` is the document that the user works on. The terms of its language come first. */
export const SuggestConceptsRequest = new RequestType<
  { folder?: string; limit?: number; uri?: string },
  SuggestedConcept[],
  void
>('terraphim/suggestConcepts');
