import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';

const { executeCommand } = vscode.commands;
const at = (name) => vscode.Uri.joinPath(vscode.workspace.workspaceFile, '..', name);
const write = (name, text) => vscode.workspace.fs.writeFile(at(name), Buffer.from(text));

async function eventually(read, expected) {
  const deadline = Date.now() + 30_000;
  while (!isDeepStrictEqual(await read(), expected) && Date.now() < deadline) await pause(50);
  assert.deepEqual(await read(), expected);
}

async function open(source) {
  const document = await vscode.workspace.openTextDocument(typeof source === 'string' ? at(source) : source);
  await vscode.window.showTextDocument(document, { preview: false });
  return document;
}

const positionOf = (document, text) => document.positionAt(document.getText().indexOf(text) + 1);

/** The words that are marked as avoided. */
const avoided = (document) => () =>
  vscode.languages
    .getDiagnostics(document.uri)
    .filter(({ code }) => (code?.value ?? code) === 'avoided-term')
    .map(({ range }) => document.getText(range));

describe('the extension', () => {
  it('registers every command in its manifest', async () => {
    const extension = vscode.extensions.getExtension('terraphim-lens.terraphim-lens');
    await extension.activate();
    const registered = await vscode.commands.getCommands();
    const declared = extension.packageJSON.contributes.commands.map(({ command }) => command);
    assert.deepEqual(
      declared.filter((command) => !registered.includes(command)),
      [],
    );
  });

  it('goes to a concept from inside a name in code', async () => {
    await write('shop/page.py', 'has_screen_reader = True\n');
    const document = await open('shop/page.py');
    const position = positionOf(document, 'reader');
    vscode.window.activeTextEditor.selection = new vscode.Selection(position, position);
    await executeCommand('terraphim.goToConcept');
    await eventually(() => vscode.window.activeTextEditor.document.uri.fsPath, at('shop/kg/screen-reader.md').fsPath);
  });

  it('sees a folder of concepts come and go', async () => {
    const document = await open('shop/notes.md');
    await eventually(avoided(document), ['chit']);
    await write('shop/kg/staff/clerk.md', '# Clerk\n\navoid:: keeper\n');
    await eventually(avoided(document), ['chit', 'keeper']);
    await vscode.workspace.fs.delete(at('shop/kg/staff'), { recursive: true });
    await eventually(avoided(document), ['chit']);
  });

  it('updates links when a concept’s file is moved', async () => {
    await write('shop/kg/parcel.md', '# Parcel\n\navoid:: packet\n');
    await write('shop/post.md', 'A [parcel](kg/parcel.md), not a packet.\n');
    const document = await open('shop/post.md');
    await eventually(avoided(document), ['packet']);
    const move = new vscode.WorkspaceEdit();
    move.renameFile(at('shop/kg/parcel.md'), at('shop/kg/post/parcel.md'));
    await vscode.workspace.applyEdit(move);
    await eventually(() => document.getText(), 'A [parcel](kg/post/parcel.md), not a packet.\n');
  });
});

describe('an untitled document', () => {
  let document;
  before(async () => (document = await open({ language: 'markdown', content: 'A chit for the a11y of a screen re' })));

  it('gets diagnostics', () => eventually(avoided(document), ['chit']));

  it('gets a hover', async () => {
    const hovers = await executeCommand('vscode.executeHoverProvider', document.uri, positionOf(document, 'a11y'));
    assert.match(hovers.flatMap(({ contents }) => contents.map(({ value }) => value)).join(), /Whether everyone/);
  });

  it('gets completions', async () => {
    const end = document.lineAt(0).range.end;
    const { items } = await executeCommand('vscode.executeCompletionItemProvider', document.uri, end);
    const labels = items.map(({ label }) => label.label ?? label);
    assert.ok(labels.includes('Screen Reader'), labels.join());
  });
});

describe('several folders', () => {
  it('a folder that is added reads its own glossary', async () => {
    assert.ok(vscode.workspace.updateWorkspaceFolders(1, 0, { uri: at('zoo') }));
    await eventually(() => vscode.workspace.workspaceFolders.length, 2);
    await eventually(avoided(await open('zoo/notes.md')), ['keeper']);
    await eventually(avoided(await open('shop/notes.md')), ['chit']);
  });

  it('a folder that is removed takes its concepts with it', async () => {
    const symbols = async () =>
      (await executeCommand('vscode.executeWorkspaceSymbolProvider', 'Zookeeper')).some(
        ({ name }) => name === 'Zookeeper',
      );
    await eventually(symbols, true);
    assert.ok(vscode.workspace.updateWorkspaceFolders(1, 1));
    await eventually(symbols, false);
  });
});
