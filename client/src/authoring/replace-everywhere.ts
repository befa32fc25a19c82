import * as vscode from 'vscode';
import {
  AvoidedTermsRequest,
  REPLACE_EVERYWHERE_COMMAND,
  ReplaceEverywhereRequest,
  type AvoidedTerm,
} from '../../../server/src/protocol';
import { cancellable, chooseFolder, registerCommand } from '../commands';
import { currentVersions } from '../edits/versions';
import type { ServerConnection } from '../server-connection';
import { literal, unlinked } from '../wording';
import { applyReplacements } from './apply-replacements';
import { termAtCursor } from './create-concept';
import { settleSpelling } from './settle-spelling';

const TITLE = 'Replace Everywhere';

export interface Dropped {
  /** A document or a folder of the project. */
  uri: string;
  term: string;
}

export function registerReplaceEverywhere(context: vscode.ExtensionContext, server: ServerConnection): void {
  // A quick fix or a row of the Concepts view passes the term. The Command Palette passes nothing.
  registerCommand(context, REPLACE_EVERYWHERE_COMMAND, ({ uri, term }: Partial<Dropped> = {}) =>
    uri && term ? replaceEverywhere(server, { uri, term }) : askAndReplace(server),
  );
}

/** Replaces the uses of a term that the glossary already avoids. Returns false if nothing was changed. */
export function replaceEverywhere(server: ServerConnection, { uri, term }: Dropped): Promise<boolean> {
  const replaceWith = async (instead?: string): Promise<boolean> => {
    const plannedFor = currentVersions();
    const planned = await cancellable('Finding the uses to replace', (token) =>
      server.request(ReplaceEverywhereRequest, { uri, term, instead }, token),
    );
    if (!planned) return false;
    if (planned.alternatives.length === 0) return applyReplacements(server, planned, { terms: [term], plannedFor });
    const items = planned.alternatives.map((words) => ({ words, label: literal(words) || 'Nothing' }));
    const picked = await vscode.window.showQuickPick(items, {
      title: TITLE,
      placeHolder: `Instead of “${term}”, write…`,
    });
    return picked !== undefined && replaceWith(picked.words);
  };
  return replaceWith();
}

async function askAndReplace(server: ServerConnection): Promise<boolean> {
  const editor = vscode.window.activeTextEditor;
  const isInProject = editor && vscode.workspace.getWorkspaceFolder(editor.document.uri);
  const uri = (isInProject ? editor.document.uri : await chooseFolder())?.toString();
  if (!uri) return false;
  const position = isInProject && server.toProtocol.asPosition(editor.selection.start);
  const { atPosition, terms } = await server.request(AvoidedTermsRequest, { uri, position });
  if (atPosition) return replaceEverywhere(server, { uri, term: atPosition });

  const word = await termAtCursor(server);
  const picked = terms.length > 0 ? await pickTerm(terms, word) : {};
  if (!picked) return false;
  return picked.term ? replaceEverywhere(server, { uri, term: picked.term }) : retire(server, uri, word);
}

/** Asks which avoided term to replace. The result has no `term` if the user wants to retire a new word. */
function pickTerm(terms: AvoidedTerm[], word: string): Thenable<{ term?: string } | undefined> {
  const items: (vscode.QuickPickItem & { term?: string })[] = [
    { label: word ? literal(`Retire “${word}”…`) : 'Retire another word…' },
    { label: 'avoided already', kind: vscode.QuickPickItemKind.Separator },
    ...terms.map(({ term, advice }) => ({ term, label: literal(term), description: literal(advice) })),
  ];
  return vscode.window.showQuickPick(items, { title: TITLE, placeHolder: 'Choose the term to replace' });
}

async function retire(server: ServerConnection, uri: string, atCursor: string): Promise<boolean> {
  const ask = async (prompt: string): Promise<string | undefined> =>
    (await vscode.window.showInputBox({ title: TITLE, prompt: literal(unlinked(prompt)) }))?.trim();
  const word = atCursor || (await ask('The word to retire'));
  const keep =
    word && (await ask(`What to write instead of “${word}”, as you would write it in the middle of a sentence`));
  return !!keep && settleSpelling(server, { uri, keep, others: [word] });
}
