import { findTerms } from '../../core/features/terms/find';
import { callOf, noOpinion } from './call';
import { asText, type Json } from './io';
import type { HookOptions } from './options';
import { offlineView } from './view';

/** The concepts that a commit's message, or else its diff, mentions. */
export function preCommit(input: Json, options: HookOptions): Json | undefined {
  const call = callOf(input);
  if (call.protocol !== 'plain') return noOpinion(call, input);
  const view = offlineView(call, options);
  // Indented lines would be read as a code block, and a diff is full of them.
  const text = asText(input.message) ?? asText(input.diff)?.replace(/^[-+ ]?[ \t]*/gm, '') ?? '';
  const concepts = [...new Set(findTerms(view.analyse({ text })).map((found) => found.concepts[0]))];
  return { concept_count: concepts.length, concepts, original: input };
}
