/**
 * Opens the list of terms automatically in prose, where VS Code has quick suggestions off. Turning them on would affect
 * Markdown in every folder, and letters cannot be trigger characters, so this asks the server after each letter.
 * `list-machine.ts` makes the decisions; this file reports the events to it and carries out its effects.
 */
import * as vscode from 'vscode';
import { CompletionRequest } from 'vscode-languageclient';
import type { ServerConnection } from '../server-connection';
import { isBeingWritten, isCommitBox, keystrokeOf } from './keystroke';
import { IDLE, transition, type Action, type Effect, type Event, type Reason } from './list-machine';
import { hasOneStartingWith, OtherItems, wordsAmong } from './other-items';
import { blankList, itemsIn, matchAsTyped, offerOf, typedFor, type Completions } from './term-items';

const { Invoke, TriggerCharacter, TriggerForIncompleteCompletions } = vscode.CompletionTriggerKind;
const { executeCommand } = vscode.commands;

const REASONS = {
  [Invoke]: 'list',
  [TriggerCharacter]: 'trigger',
  [TriggerForIncompleteCompletions]: 'again',
} as const;

/** A file's language id depends on which extensions are installed, so files are matched by their ending too. */
const PROSE: vscode.DocumentSelector = [
  ...['markdown', 'restructuredtext', 'asciidoc', 'html', 'plaintext', 'scminput'],
  { pattern: '**/*.{mdx,rst,adoc,asciidoc,html,htm,xhtml}' },
];
/** VS Code refreshes a list only inside a word, and its word pattern for reStructuredText has only ASCII letters. */
const WORD_IN_ANY_SCRIPT = /-*[\p{L}\p{M}\p{N}_][\p{L}\p{M}\p{N}_-]*/u;

interface Place {
  document: vscode.TextDocument;
  position: vscode.Position;
}

export function registerSuggestWhileTyping(context: vscode.ExtensionContext, server: ServerConnection): void {
  const list = new TermList(server);
  server.middleware.provideCompletionItem = (document, position, how, token, next) =>
    list.answer({ document, position }, REASONS[how.triggerKind], () => next(document, position, how, token));

  // Keeps a phrase's list going after a space. The space is a trigger character, since such a list has no snippets.
  const acrossSpaces: vscode.CompletionItemProvider = {
    provideCompletionItems: (document, position, _token, { triggerKind }) =>
      triggerKind === Invoke ? undefined : list.continuePhrase({ document, position }, triggerKind),
  };
  let inProse: vscode.Disposable | undefined;
  context.subscriptions.push(
    list,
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
    vscode.window.onDidChangeTextEditorSelection(({ textEditor: { document }, selections }) => {
      if (isBeingWritten(document) && selections.length === 1)
        list.movedTo({ document, position: selections[0]!.active });
    }),
    vscode.commands.registerCommand('_terraphim.listDismissed', () => list.dismissed()),
    vscode.window.onDidChangeActiveTextEditor(() => list.left()),
  );
}

function hasGlossary({ statuses }: ServerConnection): boolean {
  return statuses.some(({ concepts }) => concepts > 0);
}

function opensListsItself(document: vscode.TextDocument | undefined): boolean {
  const setting = vscode.workspace.getConfiguration('editor', document).get<unknown>('quickSuggestions');
  const values: unknown[] = setting && typeof setting === 'object' ? Object.values(setting) : [setting];
  return values.some((value) => value !== false && value !== 'off');
}

/**
 * Waits for every event that the window has already sent. It takes two round trips, as a question can arrive together
 * with the first reply.
 */
async function catchUp(): Promise<void> {
  await executeCommand('noop');
  await executeCommand('noop');
}

class TermList {
  #state = IDLE;
  #cursor: Place | undefined;
  /** The texts that the items of the last list would insert. */
  #shown: unknown[] = [];
  #answering: Promise<unknown> = Promise.resolve();
  #idleProvider: vscode.Disposable | undefined;
  readonly #others = new OtherItems();

  constructor(private readonly server: ServerConnection) {}

  dispose(): void {
    this.#idleProvider?.dispose();
  }

  edited(event: vscode.TextDocumentChangeEvent): void {
    const { action, caret } = keystrokeOf(event, this.#shown);
    // This edit may be far from the cursor, as a formatter's is. Only a cursor event can show that the line was left.
    const isElsewhere = action === 'edit' && !isCommitBox(event.document);
    const place = { document: event.document, position: caret };
    if (isElsewhere && caret.line !== this.#cursor?.position.line) this.#act('edit');
    else {
      this.#goTo(place);
      this.#act(action);
    }
  }

  movedTo(place: Place): void {
    if (place.document === this.#cursor?.document && place.position.isEqual(this.#cursor.position)) return;
    if (this.#goTo(place)) this.#act('move');
  }

  dismissed(): void {
    void this.#report({ type: 'dismissed' });
  }

  left(): void {
    this.#cursor = undefined;
    this.#act('leave');
  }

  answer(place: Place, reason: Reason, ask: () => vscode.ProviderResult<Completions>): Promise<Completions> {
    if (reason === 'list' && this.#others.takeEcho(place.document, place.position)) return Promise.resolve(undefined);
    if (!isBeingWritten(place.document)) return Promise.resolve(ask());
    // The question that an arrow key causes can arrive before the move itself.
    const mayBeOurs = this.#state.guard !== 'down' || this.#state.trigger !== 'none';
    if (reason === 'list' && mayBeOurs && !isCommitBox(place.document)) this.movedTo(place);
    void this.#report({ type: 'asked', reason });
    const answered = this.#reply(place, reason, ask);
    this.#answering = Promise.allSettled([answered]);
    return answered;
  }

  /** A space keeps a list going, and never starts one. */
  continuePhrase(place: Place, kind: vscode.CompletionTriggerKind): Promise<Completions> {
    const goesOn = kind !== TriggerCharacter || (this.#state.hasOffered && this.#state.guard !== 'down');
    return this.answer(place, kind === TriggerCharacter ? 'space' : 'again', async () =>
      goesOn ? (await this.#itemsAt(place)).filter((item) => typedFor(item, place.document, place.position)) : [],
    );
  }

  async #reply(place: Place, reason: Reason, ask: () => vscode.ProviderResult<Completions>): Promise<Completions> {
    const { document, position } = place;
    const { question, opener } = this.#state;
    const items = itemsIn(await Promise.resolve(ask()).catch(() => undefined));
    const offer = offerOf(items);
    // VS Code opens no list by itself in a code comment, so the writer asked for this one, and quiet items may show.
    offer.isQuiet &&= opener === 'us' || vscode.languages.match(PROSE, document) > 0;
    // After one more letter VS Code asks only us, so we must supply the file's words again.
    const mayHideWords = opener !== 'us' && offer.kind !== 'links' && (items.length > 0 || reason === 'again');
    const others = mayHideWords && question === this.#state.question ? await this.#others.at(document, position) : [];
    const isFirst = offer.kind !== 'names' || !hasOneStartingWith(others, typedFor(items[0]!, document, position));
    const reply = (await this.#report({ type: 'answered', question, offer, isFirst })).at(-1);
    const what = reply?.type === 'reply' ? reply.with : 'nothing';
    if (what === 'blank') return blankList();
    if (what === 'nothing') return new vscode.CompletionList(reason === 'again' ? wordsAmong(others, []) : [], true);
    this.#shown = items.map(({ insertText }) => insertText);
    if (offer.kind === 'terms' || opener === 'us') matchAsTyped(items, document, position);
    return new vscode.CompletionList([...items, ...wordsAmong(others, this.#shown)], true);
  }

  /** Returns whether the cursor stayed on its line. */
  #goTo(place: Place): boolean {
    const stays = place.document === this.#cursor?.document && place.position.line === this.#cursor.position.line;
    if (!stays) this.left();
    this.#cursor = place;
    return stays;
  }

  #act(action: Action): void {
    if (!hasGlossary(this.server) && this.#state.guard === 'down') return;
    const hasQuickSuggestions = action === 'letter' && opensListsItself(this.#cursor?.document);
    void this.#report({ type: 'acted', action, hasQuickSuggestions });
  }

  /** Gives an event to the state machine. Its effects are all sent at once, and reach the window in order. */
  async #report(event: Event): Promise<Effect[]> {
    const [state, ...effects] = transition(this.#state, event);
    this.#state = state;
    await Promise.all(effects.map((effect) => this.#carryOut(effect)));
    return effects;
  }

  async #carryOut(effect: Effect): Promise<unknown> {
    switch (effect.type) {
      case 'catchUp':
        await catchUp();
        return this.#report({ type: 'caughtUp', step: effect.step });
      case 'follow':
        // This is not awaited, because it waits for the reply, and the reply waits for its effects.
        void this.#answering.then(catchUp).then(() => this.#report({ type: 'delivered', question: effect.question }));
        return;
      case 'lookUp':
        return this.#lookUp(effect.step);
      case 'open':
      case 'refresh':
        await (effect.type === 'open' ? this.#open() : this.#refresh());
        await catchUp();
        return this.#report({ type: 'requested' });
      case 'guard':
        return executeCommand('setContext', 'terraphim.suggesting', effect.guard !== 'down' && effect.guard);
      case 'close':
        return executeCommand('hideSuggestWidget');
      case 'reply':
        return;
    }
  }

  async #lookUp(step: number): Promise<void> {
    const place = this.#cursor;
    if (!place || !vscode.workspace.getConfiguration('terraphim', place.document).get('suggestWhileTyping', true))
      return;
    const offer = offerOf(await this.#itemsAt(place));
    if (offer.isQuiet && this.#state.guard === 'down') return;
    // On a busy machine, later keys may still be on their way here.
    await catchUp();
    await this.#answering;
    await this.#report({ type: 'lookedUp', step, offer });
  }

  #open(): Promise<unknown> {
    // A list of snippets may still be open from the last word, and would stop ours from opening.
    return Promise.allSettled([
      executeCommand('hideSuggestWidget'),
      executeCommand('editor.action.triggerSuggest', { auto: true }),
    ]);
  }

  /** Adds or removes an empty provider. That makes VS Code ask again for an open list, but never opens one. */
  #refresh(): void {
    const provider = this.#idleProvider;
    provider?.dispose();
    this.#idleProvider = provider
      ? undefined
      : vscode.languages.registerCompletionItemProvider({ scheme: 'terraphim' }, { provideCompletionItems: () => [] });
  }

  async #itemsAt({ document, position }: Place): Promise<vscode.CompletionItem[]> {
    const params = this.server.toProtocol.asTextDocumentPositionParams(document, position);
    // A failure is not worth a message at every letter: the status item says when the server is down.
    const result = await this.server.request(CompletionRequest.type, params).catch(() => null);
    return itemsIn(await this.server.fromProtocol.asCompletionResult(result));
  }
}
