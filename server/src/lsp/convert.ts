import type { Location, TextEdit } from 'vscode-languageserver/node';
import type { Concept } from '../core/graph/concept';
import { plainText } from '../core/graph/outline';
import type { LineIndex } from '../core/text/lines';
import type { Edit } from '../core/text/span';
import type { ConceptSummary } from '../protocol';
import { uriOfPath } from '../workspace/paths';

export function locationsOf(concept: Concept): Location[] {
  return concept.sources.map(({ path, nameRange }) => ({ uri: uriOfPath(path), range: nameRange }));
}

export function locationOf(concept: Concept): Location | undefined {
  return locationsOf(concept)[0];
}

/** A URI that opens the concept's file at its name. */
export function addressOf(concept: Concept): string | undefined {
  const location = locationOf(concept);
  return location && `${location.uri}#L${location.range.start.line + 1}`;
}

export function summaryOf(concept: Concept): ConceptSummary {
  return {
    id: concept.id,
    name: concept.name,
    description: plainText(concept.description),
    location: locationOf(concept),
  };
}

export function textEdits(edits: readonly Edit[], lines: LineIndex): TextEdit[] {
  return edits.map((edit) => ({ range: lines.rangeOf(edit), newText: edit.text }));
}
