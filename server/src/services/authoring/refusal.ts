import type { Concept } from '../../core/glossary/concept';
import { UserError } from '../../host/user-error';

export interface Place {
  /** Completes "Go to …". */
  label: string;
  path: string;
  /** In a workbook. */
  sheet?: string;
  /** From 0. */
  line: number;
}

/** A change that Lens declines to make, with the place where the user can see why, or make it by hand. */
export class Refusal extends UserError {
  constructor(
    message: string,
    readonly place: Place | undefined,
    /** Whether the change would be made if the user confirmed it. */
    readonly mayBeMeant = false,
  ) {
    super(message);
  }
}

export function placeOfConcept({ name, sources: [source] }: Concept): Place | undefined {
  return source && { label: name, path: source.path, sheet: source.sheet, line: source.nameRange.start.line };
}

/** Runs `work`, and returns the `UserError` that it throws, if any. */
export function failureOf(work: () => unknown): UserError | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof UserError) return error;
    throw error;
  }
}
