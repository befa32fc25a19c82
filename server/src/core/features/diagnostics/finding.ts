import type { Analysis } from '../../match/analysis';
import type { Severity } from '../../match/context';
import type { Edit, Span } from '../../text/span';
import type { FindingCode } from './codes';

export interface Fix {
  title: string;
  edits: Edit[];
  /** The replacement for an avoided term, in the form that the rule lists. */
  wanted?: string;
  /** Whether it may be applied without asking the user. */
  sure?: boolean;
  /** Whether the sentence may need more changes afterwards, so that `replace` leaves it alone too. */
  needsPerson?: boolean;
}

/** A problem that a check found at one place. */
export interface Flaw extends Span {
  message: string;
  /** What a `terraphim-ignore` comment names to silence it: a term or a checklist item. */
  subject: string;
  inIdentifier?: boolean;
  /** A severity for this one flaw. It overrides the code's severity, unless the code is off. */
  severity?: Severity;
  /** The rule's name in a word list's own tool. `link` is the page that explains it. */
  rule?: string;
  link?: string;
  /** Whether none of its fixes is sure, so that `check` need not work them out. */
  needsPerson?: boolean;
  /** A function, since fixes are worked out only when they are needed. */
  fixes: () => Fix[];
}

export interface Finding extends Flaw {
  code: FindingCode;
  severity: Severity;
}

/** The definition of one code. Only its default severity is elsewhere, in `codes.ts`. */
export interface DiagnosticRule<Code extends FindingCode = FindingCode> {
  code: Code;
  /** What is wrong and what to do, for a report that lists its rules. */
  summary: string;
  help: string;
  check: (analysis: Analysis) => Flaw[];
  /** Whether the check needs concepts. If there are none, the document is not parsed for it. */
  needsGraph: boolean;
  /** Whether `--fix` applies its sure fixes, with nobody watching. */
  fixesUnattended?: boolean | 'unless-hint';
  /** A code that takes precedence: where it reports the same words, this one reports nothing. */
  yieldsTo?: FindingCode;
  /** Whether a finding is about the document as a whole, wherever it is shown. */
  isAboutFile?: boolean;
  /**
   * What "Ignore here" writes: a comment on the `block`, or one for the whole `file`. With `anywhere`, a plain comment
   * that names the finding silences it from any place in the file.
   */
  silencedBy: 'block' | 'file' | 'anywhere';
  /** Whether the subject is a term, which `ignoreTerms` can keep from matching. */
  isAboutTerm?: boolean;
  /** Whether its fixes write another form of the subject, and so can be made all over a project. */
  replacesTerm?: boolean;
  /** The fixes that it offers at the cursor, even where nothing is reported. */
  fixesAt?: (analysis: Analysis, offset: number) => Fix[];
}
