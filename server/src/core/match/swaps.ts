import type { Term } from '../glossary/concept';
import { swapByScript } from '../language/by-script';
import type { Language, Swap } from '../language/language';

const swaps = new WeakMap<Term, Swap>();

/** The rule to write the concept's name for this term. */
export function swapOf(term: Term, language: Language): Swap {
  let swap = swaps.get(term);
  if (!swap) swaps.set(term, (swap = swapByScript(language, term.text, term.concept.name, term.concept.capitals)));
  return swap;
}
