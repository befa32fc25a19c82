/** Previews the replacements of a term, applies those that are kept, and says what is left for a person. */
import * as vscode from 'vscode';
import type { TextEdit, WorkspaceEdit } from 'vscode-languageclient';
import type { PlannedReplacements, Replacement } from '../../../server/src/protocol';
import { applyChange, type Kept } from '../edits/apply-change';
import { isReadOnly, nameOf } from '../edits/files';
import { editsByFile, split } from '../edits/planned-edits';
import type { Versions } from '../edits/versions';
import type { ServerConnection } from '../server-connection';
import { counted, listed, unlinked } from '../wording';

interface Subject {
  /** The terms that are replaced. */
  terms: string[];
  plannedFor: Versions;
}

/** Returns false if nothing was changed. */
export async function applyReplacements(
  server: ServerConnection,
  planned: PlannedReplacements,
  { terms, plannedFor }: Subject,
): Promise<boolean> {
  const what = listed(terms.map((term) => `“${term}”`));
  const { edit, skipped } = withoutReadOnly(planned.edit);
  const left = { ...planned.left, elsewhere: planned.left.elsewhere + skipped };
  const offered = [...editsByFile(edit).values()].flat();
  if (offered.length === 0) {
    const message = leftOver(left, 0) ? `Lens cannot replace any use of ${what}.` : `No use of ${what} is left.`;
    void vscode.window.showInformationMessage(unlinked(message + leftOver(left, 0)));
    return false;
  }

  const done = ({ byFile }: Kept): string => {
    const kept = byFile.flat();
    const [uses, files] = [usesIn(kept), byFile.filter((edits) => usesIn(edits) > 0).length];
    const replaced = uses > 0 ? `${counted(uses, 'use')} of ${what} in ${counted(files, 'file')}` : `no use of ${what}`;
    return `Replaced ${replaced}.${ofRule(planned, offered, kept)}${leftOver(left, usesIn(offered) - uses)}`;
  };
  return applyChange(server, edit, { done, plannedFor, offersChoice: true });
}

function usesIn(edits: TextEdit[]): number {
  return (edits as Replacement[]).reduce((sum, { uses }) => sum + uses, 0);
}

function partsOfRule(edits: TextEdit[]): number {
  return (edits as Replacement[]).filter(({ annotationId }) => annotationId === 'rule').length;
}

function ofRule({ ruleIn }: PlannedReplacements, offered: TextEdit[], kept: TextEdit[]): string {
  if (ruleIn === undefined) return '';
  if (partsOfRule(kept) === partsOfRule(offered)) return ` The rule is in ${nameOf(vscode.Uri.parse(ruleIn))}.`;
  return ` You left out ${partsOfRule(kept) > 0 ? 'part of ' : ''}the rule, so new uses may get no warning.`;
}

function leftOver({ inIdentifiers, elsewhere }: PlannedReplacements['left'], unticked: number): string {
  const kinds: [number, string][] = [
    [unticked, 'unticked'],
    [inIdentifiers, 'in identifiers'],
    [elsewhere, 'to change by hand'],
  ];
  const parts = kinds.flatMap(([count, kind]) => (count > 0 ? `${count.toLocaleString('en')} ${kind}` : []));
  return parts.length > 0 ? ` Left for you: ${listed(parts)}.` : '';
}

/**
 * Drops the edits to read-only files, so that the others can go ahead. An edit that writes the rule is never dropped.
 * `skipped` is the number of uses that were dropped.
 */
function withoutReadOnly(planned: WorkspaceEdit): { edit: WorkspaceEdit; skipped: number } {
  const locked = new Map(
    [...editsByFile(planned)].filter(([uri, edits]) => partsOfRule(edits) === 0 && isReadOnly(vscode.Uri.parse(uri))),
  );
  if (locked.size === 0) return { edit: planned, skipped: 0 };
  const names = listed([...locked.keys()].map((uri) => nameOf(vscode.Uri.parse(uri))));
  void vscode.window.showWarningMessage(unlinked(`These read-only files were skipped: ${names}.`));
  const [, edit] = split(planned, (uri) => locked.has(uri));
  return { edit, skipped: usesIn([...locked.values()].flat()) };
}
