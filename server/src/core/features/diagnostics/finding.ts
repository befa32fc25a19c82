import type { Analysis } from '../../match/analysis';
import type { Severity } from '../../match/context';
import type { Edit, Span } from '../../text/span';
import type { FindingCode } from './codes';

export interface Fix {
  title: string;
  edits: Edit[];
  /** What it writes for an avoided term, in the form that the rule lists. */
  wanted?: string;
  /** Whether an editor may apply it without asking which. */
  sure?: boolean;
  /** Whether the sentence may need more changes afterwards, so that `replace` leaves it alone too. */
  needsPerson?: boolean;
}

/** What a check says of one place. */
export interface Flaw extends Span {
  message: string;
  /** What a `terraphim-ignore` comment names to silence it: a term or a checklist item. */
  subject: string;
  inIdentifier?: boolean;
  /** The rule's own level. It beats that of its code, unless the code is off. */
  severity?: Severity;
  /** What a word list's own tool calls the rule, and the page that explains it. */
  rule?: string;
  link?: string;
  /** If so, none of its fixes is sure, and a check need not work them out. */
  needsPerson?: boolean;
  /** Worked out only when the user asks. */
  fixes: () => Fix[];
}

export interface Finding extends Flaw {
  code: FindingCode;
  severity: Severity;
}

/** All about one code but its default severity, which stands with the list of codes. */
export interface DiagnosticRule<Code extends FindingCode = FindingCode> {
  code: Code;
  /** What is wrong and what to do, for a report that lists its rules. */
  summary: string;
  help: string;
  check: (analysis: Analysis) => Flaw[];
  /** With no concepts, a document is not parsed for a check that needs them. */
  needsGraph: boolean;
  /** Whether `--fix` applies its sure fixes, with nobody watching. */
  fixesUnattended?: boolean | 'unless-hint';
  /** Where that code reports the same words, this one is quiet. */
  yieldsTo?: FindingCode;
  /** Whether a finding is about the document as a whole, wherever it is shown. */
  isAboutFile?: boolean;
  /**
   * What "Ignore here" writes: a comment on the `block`, or one for the whole `file`.
   * With `anywhere`, a plain comment that names the finding silences it wherever the comment stands.
   */
  silencedBy: 'block' | 'file' | 'anywhere';
  /** Whether the subject is a term, which `ignoreTerms` can keep from matching. */
  isAboutTerm?: boolean;
  /** Whether its fixes write another form of the subject, and so can be made all over a project. */
  replacesTerm?: boolean;
  /** Its fixes for what the cursor is on, even where nothing is reported. */
  fixesAt?: (analysis: Analysis, offset: number) => Fix[];
}
