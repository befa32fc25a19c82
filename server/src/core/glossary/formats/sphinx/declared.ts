import type { Neighbours } from '../format';
import { Includes, sourceLines } from '../source-lines';
import { mystConcepts } from './myst';
import { hasRstGlossary, rstConcepts } from './rst';

/** Includes are not followed here, since an included file is a page of the project and is read separately. */
const ALONE: Neighbours = { text: () => '', bytes: () => new Uint8Array(), entries: () => [] };

/** The terms of the `glossary` directives in a reStructuredText or MyST page. Undefined if it has none. */
export function termsDeclaredIn(text: string): string[] | undefined {
  const concepts = [
    ...(hasRstGlossary(text) ? rstConcepts(sourceLines(text, ''), new Includes('', 'glossary', ALONE), ALONE) : []),
    ...mystConcepts(text, '', ALONE),
  ];
  return concepts.length > 0 ? concepts.flatMap(({ sources }) => sources[0]!.sphinxTerms!) : undefined;
}
