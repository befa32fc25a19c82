import { expect } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { startServer } from './server';

/** The graph that most tests share. */
export const SHOP = {
  'kg/invoice.md': '# Invoice\n\nA request for payment.\n\nsynonyms:: bill, 請求書\n',
  'kg/credit-note.md': '# Credit Note\n\nsynonyms:: refund slip\n',
  'kg/credit.md': '# Credit\n\nsynonyms:: store balance\n',
  'kg/shopping-cart.md': '# Shopping Cart\n\navoid:: cart, basket\n',
};

const documentOf = (text) => TextDocument.create('', '', 0, text);

export const applyEdits = (text, edits) => TextDocument.applyEdits(documentOf(text), edits);

export const textAt = (text, range) => documentOf(text).getText(range);

export const rangeText = ({ start, end }) => `${start.line}:${start.character}-${end.character}`;

/** Polls, for what the server does in its own time. */
export const eventually = (read) => expect.poll(read, { timeout: 20_000, interval: 20 });

/** The built server on a folder of these files. A feature that only reads is tested with `inMemory`. */
export async function startEditor(files = SHOP, options = {}) {
  return editorOf(await startServer(files, options));
}

/** Adds helpers that take a document's text with `$0` for the cursor. */
export function editorOf(server) {
  async function at(marked, name = 'notes/a.md', languageId = undefined) {
    const text = marked.replace('$0', '');
    const version = await server.open(name, text, languageId);
    const position = documentOf(text).positionAt(Math.max(0, marked.indexOf('$0')));
    return { text, version, params: { textDocument: { uri: server.uri(name) }, position } };
  }

  async function ask(method, marked, name = undefined, more = {}) {
    return server.request(method, { ...(await at(marked, name)).params, ...more });
  }

  /** Each action's title, with the text after it (or the action itself, if it is a command). */
  async function actions(marked, name = undefined, only = ['quickfix']) {
    const { text, params } = await at(marked, name);
    const { textDocument, position } = params;
    const range = { start: position, end: position };
    const found = await server.request('textDocument/codeAction', {
      textDocument,
      range,
      context: { diagnostics: [], only },
    });
    return Object.fromEntries(
      found.map((action) => [
        action.title,
        action.edit ? applyEdits(text, action.edit.changes[textDocument.uri]) : action,
      ]),
    );
  }

  return {
    ...server,
    at,
    ask,
    actions,
    hover: async (marked, name = undefined) => (await ask('textDocument/hover', marked, name))?.contents.value,
    linkAll: async (text, name = undefined) =>
      Object.values(await actions(text, name, ['source.linkTerms.terraphim']))[0] ?? text,
    /** The text after accepting each completion, best first. */
    async complete(marked, name = undefined) {
      const { items } = await ask('textDocument/completion', marked, name);
      return items.map((item) =>
        applyEdits(marked.replace('$0', ''), [item.textEdit, ...(item.additionalTextEdits ?? [])]),
      );
    },
    /** Those of one code, each with the text that it covers. */
    async diagnostics(text, code = undefined, name = 'notes/a.md', languageId = undefined) {
      const { version } = await at(text, name, languageId);
      const published = () =>
        server
          .all('textDocument/publishDiagnostics')
          .findLast((p) => p.uri === server.uri(name) && p.version === version);
      await expect.poll(published, { timeout: 20_000, interval: 2 }).toBeDefined();
      const wanted = published().diagnostics.filter((diagnostic) => !code || diagnostic.code === code);
      return wanted.map((diagnostic) => ({
        ...diagnostic,
        text: textAt(text, diagnostic.range),
        at: rangeText(diagnostic.range),
      }));
    },
    /** The files that a workspace edit leaves different, by name; a file that moved away is null. */
    afterEdit({ documentChanges }) {
      const nameOf = (uri) => decodeURIComponent(uri.slice(server.uri('.').length + 1));
      const changed = {};
      const textOf = (name) => changed[name] ?? server.read(name);
      for (const change of documentChanges) {
        if (change.kind === 'create') changed[nameOf(change.uri)] = '';
        else if (change.kind === 'rename')
          Object.assign(changed, {
            [nameOf(change.newUri)]: textOf(nameOf(change.oldUri)),
            [nameOf(change.oldUri)]: null,
          });
        else
          changed[nameOf(change.textDocument.uri)] = applyEdits(textOf(nameOf(change.textDocument.uri)), change.edits);
      }
      return changed;
    },
  };
}
