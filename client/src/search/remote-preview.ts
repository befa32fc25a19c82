import { createHash } from 'node:crypto';
import {
  Disposable,
  languages,
  OverviewRulerLane,
  Range,
  TextEditorLineNumbersStyle,
  ThemeColor,
  Uri,
  window,
  workspace,
  type DocumentLink,
  type TextDocument,
  type TextDocumentShowOptions,
} from 'vscode';
import type { SearchResult } from '../../../server/src/protocol';
import { toShown, webAddress } from './shown-result';

const SCHEME = 'terraphim-excerpt';
const GONE = 'This excerpt is no longer available. Search again to see it.';

/**
 * Shows what a remote service sent of a document, read-only. It is plain text on purpose: a language's own
 * extension would report a fragment's errors, and might follow the links and schemas that a stranger wrote in it.
 */
export class RemotePreview implements Disposable {
  readonly #texts = new Map<string, string>();
  readonly #highlight = window.createTextEditorDecorationType({
    backgroundColor: new ThemeColor('editor.findMatchHighlightBackground'),
    overviewRulerColor: new ThemeColor('editorOverviewRuler.findMatchForeground'),
    overviewRulerLane: OverviewRulerLane.Center,
  });
  readonly #subscriptions = Disposable.from(
    this.#highlight,
    workspace.registerTextDocumentContentProvider(SCHEME, {
      provideTextDocumentContent: (uri) => this.#texts.get(uri.query) ?? GONE,
    }),
    languages.registerDocumentLinkProvider({ scheme: SCHEME }, { provideDocumentLinks: deadLinks }),
    workspace.onDidCloseTextDocument(({ uri }) => uri.scheme === SCHEME && this.#texts.delete(uri.query)),
  );

  async show(result: SearchResult, match: number, options: TextDocumentShowOptions): Promise<void> {
    const { text, ranges } = layOut(result, match);
    const id = createHash('sha256').update(text).digest('hex');
    this.#texts.set(id, text);
    const name = toShown(result).name.replaceAll('/', ' ');
    const uri = Uri.from({ scheme: SCHEME, path: `/${name} (excerpt)`, query: id });
    const editor = await window.showTextDocument(uri, { ...options, selection: ranges[match] });
    // Hide the editor's line numbers, since the excerpt shows those of its source.
    editor.options = { lineNumbers: TextEditorLineNumbersStyle.Off };
    editor.setDecorations(
      this.#highlight,
      ranges.filter((range) => range !== undefined),
    );
  }

  dispose(): void {
    this.#subscriptions.dispose();
  }
}

/**
 * Disables `http:` and `file:` addresses, which the editor would make clickable, by covering each with an empty link.
 */
function deadLinks(document: TextDocument): DocumentLink[] {
  return [...document.getText().matchAll(/(?:http|file):\/\/\S+/gi)].map(({ index, 0: address }) => ({
    range: new Range(document.positionAt(index), document.positionAt(index + address.length)),
    tooltip: 'Only https links open from an excerpt',
  }));
}

/** The text of an excerpt's document, and the range in it of each of the result's matches. */
function layOut(result: SearchResult, match: number): { text: string; ranges: (Range | undefined)[] } {
  const { repository, path, licence, lines = [] } = result.excerpt ?? {};
  const facts = {
    Repository: repository,
    [path ? 'File' : 'Title']: path ?? result.title,
    Licence: licence,
    Link: webAddress(result, match),
  };
  const rows = Object.entries(facts).flatMap(([name, value]) => (value ? [`${name}:`.padEnd(12) + value] : []));
  const digits = String((lines.at(-1)?.line ?? 0) + 1).length;
  const gutter = (label: string): string => `${label.padStart(digits)}  `;
  const rowOfLine = new Map<number, number>();
  rows.push('');
  for (const { line, text } of lines) {
    if (rowOfLine.size > 0 && !rowOfLine.has(line - 1)) rows.push(gutter('⋮'));
    rowOfLine.set(line, rows.length);
    rows.push(gutter(String(line + 1)) + text);
  }
  const indent = gutter('').length;
  const ranges = result.matches.map(({ range: { start, end } }) => {
    const row = rowOfLine.get(start.line);
    return row === undefined ? undefined : new Range(row, indent + start.character, row, indent + end.character);
  });
  return { text: rows.map((row) => row.replace(/[\r\n\u2028\u2029]/g, ' ')).join('\n') + '\n', ranges };
}
