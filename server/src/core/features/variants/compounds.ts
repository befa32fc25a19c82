/** The variants of an ordinary word: closed, hyphenated, open or regional. Capitals do not matter here. */
import type { VariantRules } from '../../language/variants/rules';
import { hasCapital } from '../../text/fold';
import { countOf, formsOf, type Form, type Spelling } from './forms';

/** A spelling is a habit, and not a slip, if it has at least one use for this many of another spelling. */
const HABIT = 4;
/** A longer word is written closed only as the name of a component: "loadgenerator". */
const LONGEST_CLOSED_BY_SLIP = 10;
const FEWEST_USES_OF_TERM = 3;

export function wordForms(all: Spelling[], { closesUp, openCompounds }: VariantRules): Form[] {
  const spellings = all.filter(({ text }) => !/\p{Ll}\p{Lu}|\p{Lu}{2}|\./u.test(text));
  const allClosed = spellings.filter(({ text }) => !/[- ]/.test(text));
  const hyphenated = spellings.filter(({ text }) => text.includes('-') && closesUp(text.toLowerCase().split('-')));
  // Two words with capitals that the sentence does not explain are a name or a label.
  const open = spellings.filter(({ text, hasFreeCase }) => text.includes(' ') && (hasFreeCase || !hasCapital(text)));
  // A project that writes "unit test" means its module by "unittest".
  const closed = countOf(open) > countOf(allClosed) ? allClosed.filter(({ mayBeCode }) => !mayBeCode) : allClosed;
  // "plaintext", used several times, is a term of its own if "plain text" is commoner and is just an adjective with a
  // noun.
  const isTerm =
    countOf(closed) >= FEWEST_USES_OF_TERM &&
    countOf(open) >= countOf(closed) &&
    openCompounds!.isFreePhrase(open[0]!.text.toLowerCase());
  const forms = formsOf(compared(isTerm ? [] : closed, hyphenated, open), ({ text }) => text.toLowerCase());
  if (openCompounds) return forms;
  // Where nouns may have capitals, a form is shown as it is mostly written.
  return forms.map((form) => ({ ...form, text: formsOf(form.spellings, ({ text }) => text)[0]!.text }));
}

/**
 * The spellings that compete. Both are right in "client-side code runs on the client side", so a hyphen competes with a
 * space only in a noun, or if there is also a closed form.
 */
function compared(closed: Spelling[], hyphenated: Spelling[], open: Spelling[]): Spelling[] {
  const [closedUses, hyphenatedUses, openUses] = [countOf(closed), countOf(hyphenated), countOf(open)];
  const mayBeComponent = openUses > closedUses && closed.some(({ text }) => text.length > LONGEST_CLOSED_BY_SLIP);
  if (!mayBeComponent && closedUses * HABIT >= Math.max(hyphenatedUses, openUses))
    return [...closed, ...hyphenated, ...open];
  const nouns = hyphenated.filter(({ standsAsNoun }) => standsAsNoun);
  const isHyphenatedNoun = countOf(nouns) * HABIT >= hyphenatedUses;
  if (hyphenatedUses >= openUses && closedUses > 0) return [...closed, ...hyphenated];
  return [...(mayBeComponent ? [] : closed), ...open, ...(isHyphenatedNoun ? nouns : [])];
}
