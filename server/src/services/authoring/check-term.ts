/** What to say of a term while it is being typed. */
import { namesakeByInitials } from '../../core/features/authoring/rivals';
import type { UserError } from '../../host/user-error';
import type { View } from '../../project/view';
import { planNewConcepts } from './new-terms';
import { failureOf } from './refusal';
import { usableName } from './plan';
import { whyTaken } from './taken';

export interface TermCheck {
  refusal?: UserError;
  /** A caution that does not prevent the change. */
  advice?: string;
}

export function checkName(view: View, name: string): TermCheck {
  const refusal = failureOf(() => planNewConcepts(view, [{ name }]));
  if (refusal) return { refusal };
  const namesake = namesakeByInitials(usableName(name), view.graph);
  return namesake ? { advice: `If this is ${namesake.name}, use Add as Synonym instead.` } : {};
}

/** Checks a synonym before the user has chosen its concept. */
export function checkSynonym(view: View, term: string): TermCheck {
  return { refusal: failureOf(() => usableName(term)) ?? whyTaken(view, usableName(term)) };
}
