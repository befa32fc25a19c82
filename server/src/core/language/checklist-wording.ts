/** What a language must be able to say about the answers to a checklist. */
import type { Span } from '../text/span';

/** The items of a checklist, by id. */
export type BuiltInItems = Record<string, [description: string, ...terms: string[]]>;

/**
 * What a sentence under an item's heading or label is. `none` is a bare "None" or "N/A", `blank` is a placeholder or a
 * template's prompt, and `undone` puts the item off or admits that it was not done.
 */
export type AnswerKind = 'answer' | 'none' | 'blank' | 'undone';

/**
 * Judges what a text says about a checklist's item. In a sentence, `NOT_WORDS` stands for code, a picture or an
 * address.
 */
export interface ChecklistWording {
  /** The checklists that every project has, by name. */
  builtIn: Record<string, BuiltInItems>;
  /** The forms of an item's term that the matcher would not find by itself. */
  formsOf: (term: string) => string[];
  /** `term` is where the sentence names the item, if it does. */
  kindOfAnswer: (sentence: string, term?: Span) => AnswerKind;
  /** Whether a sentence in italics or in brackets asks the writer for something. */
  mayBePrompt: (sentence: string) => boolean;
  /** Whether running prose means something else by the item's term, as in "Social Security". */
  hasOtherSense: (sentence: string, term: Span, itemName: string) => boolean;
  /** Whether running prose says that the item itself is absent or still to do. */
  denies: (sentence: string, term: Span, itemName: string) => boolean;
  /** Whether the sentence after a denial says why the item is not needed. */
  justifies: (denial: string, next: string) => boolean;
  /** Whether "none" is a full answer under this name or label, as it is for "Breaking changes". */
  acceptsNone: (label: string) => boolean;
  /** Whether the sentence reports work that was done, or gives a reason why the item is not needed. */
  outweighsAdmission: (sentence: string) => boolean;
  /** Whether the sentence says that the item does not apply, as the text of an unticked box may. */
  waives: (sentence: string) => boolean;
  /** Whether a heading or label introduces things that are still to do. */
  listsWhatIsOwed: (label: string) => boolean;
  /** Whether a label only divides an answer, as "Before" and "After" do. */
  namesAPart: (label: string) => boolean;
  /** Whether a template's section may be left empty, by its heading and the text below it. */
  isOptional: (heading: string, prompt: string) => boolean;
}
