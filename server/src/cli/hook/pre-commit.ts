import { findTerms } from '../../core/features/terms/find';
import { analyseText } from '../../project/analyse';
import { callOf, noOpinion } from './call';
import { asText, type Json } from './io';
import { openOffline } from './open-offline';
import type { HookOptions } from './options';

/** The concepts that a commit's message, or else its diff, mentions. */
export function preCommit(input: Json, options: HookOptions): Json | undefined {
  const call = callOf(input);
  if (call.protocol !== 'plain') return noOpinion(call, input);
  const { project } = openOffline(call, options);
  // Indented lines would be read as a code block, and a diff is full of them.
  const text = asText(input.message) ?? asText(input.diff)?.replace(/^[-+ ]?[ \t]*/gm, '') ?? '';
  const concepts = [...new Set(findTerms(analyseText(project, text)).map((found) => found.concepts[0]))];
  return { concept_count: concepts.length, concepts, original: input };
}
