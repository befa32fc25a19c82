import {
  CreateFile,
  RenameFile,
  TextDocumentEdit,
  type Location,
  type TextEdit,
  type WorkspaceEdit,
} from 'vscode-languageserver/node';
import { plainText } from '../core/documents/formats/markdown/inline';
import type { Concept } from '../core/glossary/concept';
import type { Graph } from '../core/glossary/graph';
import type { LineIndex } from '../core/text/lines';
import type { Edit } from '../core/text/span';
import { uriOfPath } from '../host/uris';
import type { ConceptSummary } from '../protocol';
import type { Plan } from '../services/authoring/plan';
import type { Documents } from './documents';
import { uriOfSheet } from './sheet-uri';

export function locationsOf(concept: Concept): Location[] {
  return concept.sources.map(({ path, sheet, nameRange }) => ({
    uri: sheet === undefined ? uriOfPath(path) : uriOfSheet(path, sheet),
    range: nameRange,
  }));
}

export function locationOf(concept: Concept): Location | undefined {
  return locationsOf(concept)[0];
}

/** A URI that opens the concept's file at its name. */
export function addressOf(concept: Concept): string | undefined {
  const location = locationOf(concept);
  return location && `${location.uri}#L${location.range.start.line + 1}`;
}

export function summaryOf(concept: Concept, graph: Graph): ConceptSummary {
  return {
    id: concept.id,
    name: graph.titleOf(concept),
    description: plainText(concept.description),
    location: locationOf(concept),
  };
}

export function textEdits(edits: readonly Edit[], lines: LineIndex): TextEdit[] {
  return edits.map((edit) => ({ range: lines.rangeOf(edit), newText: edit.text }));
}

/** The edit for a client that does not support `documentChanges`. The plan must not create or move a file. */
export function plainEditOf({ files }: Plan, documents: Documents): WorkspaceEdit {
  const changes = files.map(({ path, lines, edits }) => [documents.uriOf(path), textEdits(edits, lines)] as const);
  return { changes: Object.fromEntries(changes) };
}

export function workspaceEditOf({ files, moves = [] }: Plan, documents: Documents): WorkspaceEdit {
  const edits = files.flatMap(({ path, lines, edits, isNew }) => {
    const uri = documents.uriOf(path);
    return [
      ...(isNew ? [CreateFile.create(uri)] : []),
      TextDocumentEdit.create({ uri, version: null }, textEdits(edits, lines)),
    ];
  });
  return {
    documentChanges: [...edits, ...moves.map(([from, to]) => RenameFile.create(uriOfPath(from), uriOfPath(to)))],
  };
}
