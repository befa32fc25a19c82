/**
 * Opens the list of terms by itself in prose, where VS Code has suggestions off. Turning them on would change
 * Markdown in every folder, and letters cannot be trigger characters, so this asks the server after each letter
 * and opens the list when there is a term to show. While the list is ours, a context key makes Enter a new line.
 */
import * as vscode from 'vscode';
import { CompletionRequest } from 'vscode-languageclient';
import type { ServerConnection } from '../server-connection';
import { isBeingWritten, keystrokeOf, type Keystroke } from './keystroke';
import { asTyped, blankList, termsIn, typedFor, type Completions } from './term-items';

const { Invoke, TriggerCharacter, TriggerForIncompleteCompletions } = vscode.CompletionTriggerKind;
const { executeCommand } = vscode.commands;

/** A page's language depends on the extensions that are installed, so its ending counts too. */
const PROSE: vscode.DocumentSelector = [
  ...['markdown', 'restructuredtext', 'asciidoc', 'html', 'plaintext', 'scminput'],
  { pattern: '**/*.{mdx,rst,adoc,asciidoc,html,htm,xhtml}' },
];
/** VS Code asks again only inside a word, and its own rule for reStructuredText knows ASCII letters alone. */
const WORD_IN_ANY_SCRIPT = /-*[\p{L}\p{M}\p{N}_][\p{L}\p{M}\p{N}_-]*/u;
/** How long VS Code may take to draw a list once it has our answer. */
const DRAWING_MS = 100;

export function registerSuggestWhileTyping(context: vscode.ExtensionContext, server: ServerConnection): void {
  const list = new TermList(server);
  server.middleware.provideCompletionItem = (document, position, how, token, next) =>
    list.answer(document, position, how.triggerKind, () => next(document, position, how, token));

  // A list that opens on a trigger character has no snippets, so a phrase is carried over its spaces that way.
  const acrossSpaces: vscode.CompletionItemProvider = {
    provideCompletionItems: (document, position, _token, { triggerKind }) =>
      triggerKind === Invoke ? undefined : list.continuePhrase(document, position),
  };
  let inProse: vscode.Disposable | undefined;
  context.subscriptions.push(
    { dispose: () => void inProse?.dispose() },
    server.onStatus(() => {
      if (!hasGlossary(server)) return;
      inProse ??= vscode.Disposable.from(
        vscode.languages.registerCompletionItemProvider(PROSE, acrossSpaces, ' '),
        vscode.languages.setLanguageConfiguration('restructuredtext', { wordPattern: WORD_IN_ANY_SCRIPT }),
      );
    }),
    vscode.workspace.onDidChangeTextDocument((event) => {
      if (event.contentChanges.length > 0 && isBeingWritten(event.document)) list.edited(event);
    }),
    vscode.window.onDidChangeTextEditorSelection(({ textEditor, selections }) => {
      if (isBeingWritten(textEditor.document)) list.moved(selections[0]?.active);
    }),
    vscode.window.onDidChangeActiveTextEditor(() => list.moved(undefined)),
  );
}

function hasGlossary({ statuses }: ServerConnection): boolean {
  return statuses.some(({ concepts }) => concepts > 0);
}

class TermList {
  /** The last edit, while the cursor is still where it left it. */
  #keystroke: Keystroke | undefined;
  /** The last keystroke that VS Code has asked about. A second question about it comes from Ctrl+Space. */
  #asked: Keystroke | undefined;
  /** Whether VS Code has had terms for this word. It then asks again at each letter, unless Escape closed the list. */
  #offered = false;
  /** How many of our calls to open the list are under way. */
  #opening = 0;
  /** Whether the writer opened this list, with Ctrl+Space or a bracket. */
  #byHand = false;
  #ours = false;
  /** What the last list would write. */
  #shown: unknown[] = [];
  #answering: Promise<unknown> = Promise.resolve();

  constructor(private readonly server: ServerConnection) {}

  edited(event: vscode.TextDocumentChangeEvent): void {
    const keystroke = (this.#keystroke = keystrokeOf(event, this.#shown));
    if (keystroke?.kind !== 'letter') this.#offered = false;
    if (!keystroke || keystroke.kind === 'space') void this.#release(true);
    else if (keystroke.kind === 'letter' && this.#isWanted(keystroke.document)) void this.#openIfUseful(keystroke);
  }

  moved(caret: vscode.Position | undefined): void {
    if (caret && this.#keystroke?.caret.isEqual(caret)) return;
    this.#keystroke = undefined;
    this.#offered = false;
    void this.#release(false);
  }

  /** Passes on the server's completions, and works out whose list they are for. */
  answer(
    document: vscode.TextDocument,
    position: vscode.Position,
    kind: vscode.CompletionTriggerKind,
    ask: () => vscode.ProviderResult<Completions>,
  ): Promise<Completions> {
    if (!this.#isWanted(document)) return Promise.resolve(ask());
    const opening = this.#opening > 0 && kind === Invoke;
    // Plain text has VS Code's own quick suggestions, and a deletion makes it ask afresh.
    const afterTyping = this.#keystroke !== undefined && this.#keystroke !== this.#asked;
    if (kind !== TriggerForIncompleteCompletions) this.#byHand = kind === TriggerCharacter || !(opening || afterTyping);
    const automatic = !this.#byHand;
    return this.#track(async () => {
      const completions = await ask();
      const terms = termsIn(completions);
      this.#offered = terms.length > 0;
      this.#shown = terms.map(({ insertText }) => insertText);
      if (terms.length > 0 && automatic) return this.#claim(terms, document, position);
      if (opening) {
        // The writer has typed past the term since the list was asked for.
        setTimeout(() => void (this.#offered || this.#release(true)), DRAWING_MS);
        return blankList();
      }
      await this.#release(terms.length === 0);
      return completions;
    });
  }

  continuePhrase(document: vscode.TextDocument, position: vscode.Position): Promise<Completions> | undefined {
    if (!this.#isWanted(document)) return undefined;
    return this.#track(async () => {
      const terms = (await this.#termsAt(document, position)).filter((item) => typedFor(item, document, position));
      this.#offered = terms.length > 0;
      return terms.length > 0 ? this.#claim(terms, document, position) : void (await this.#release(true));
    });
  }

  #isWanted(document: vscode.TextDocument): boolean {
    return (
      hasGlossary(this.server) &&
      vscode.workspace.getConfiguration('terraphim', document).get('suggestWhileTyping', true)
    );
  }

  async #openIfUseful(keystroke: Keystroke): Promise<void> {
    const terms = await this.#termsAt(keystroke.document, keystroke.caret);
    const isDue = (): boolean => terms.length > 0 && !this.#offered && keystroke === this.#keystroke;
    // On a busy machine, later keys may still be on their way here.
    if (isDue()) await this.#catchUp();
    await this.#answering;
    if (!isDue()) return;
    this.#opening++;
    // VS Code's own list of words may be open, and would keep ours shut.
    await Promise.all([
      this.#setOurs(true),
      executeCommand('hideSuggestWidget'),
      executeCommand('editor.action.triggerSuggest', { auto: true }),
    ]);
    // VS Code's question can arrive together with the command's reply.
    await this.#catchUp();
    this.#opening--;
  }

  /** A round trip to the window: once it ends, all that the window sent before has arrived. */
  #catchUp(): Thenable<unknown> {
    return this.#setOurs(this.#ours);
  }

  async #termsAt(document: vscode.TextDocument, position: vscode.Position): Promise<vscode.CompletionItem[]> {
    const params = this.server.toProtocol.asTextDocumentPositionParams(document, position);
    // A failure is not worth a message at every letter: the status item says when the server is down.
    const result = await this.server.request(CompletionRequest.type, params).catch(() => null);
    return termsIn(await this.server.fromProtocol.asCompletionResult(result));
  }

  #track(answer: () => Promise<Completions>): Promise<Completions> {
    this.#asked = this.#keystroke;
    const answered = answer();
    this.#answering = Promise.allSettled([answered]);
    return answered;
  }

  #claim(terms: vscode.CompletionItem[], document: vscode.TextDocument, caret: vscode.Position): vscode.CompletionList {
    // Set each time, since an arrow key clears the key behind our back. A link has no use for a new line.
    void this.#setOurs(!terms.every(({ kind }) => kind === vscode.CompletionItemKind.File));
    return asTyped(terms, document, caret);
  }

  /** Closing our list keeps snippets from staying on in it once the terms have gone. */
  async #release(close: boolean): Promise<void> {
    if (!this.#ours) return;
    await Promise.all([close && executeCommand('hideSuggestWidget'), this.#setOurs(false)]);
  }

  #setOurs(ours: boolean): Thenable<unknown> {
    this.#ours = ours;
    return executeCommand('setContext', 'terraphim.suggesting', ours);
  }
}
