/**
 * Opens the list of terms by itself in prose, where VS Code has suggestions off. Turning them on would change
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

/** A page's language depends on the extensions that are installed, so its ending counts too. */
const PROSE: vscode.DocumentSelector = [
  ...['markdown', 'restructuredtext', 'asciidoc', 'html', 'plaintext', 'scminput'],
  { pattern: '**/*.{mdx,rst,adoc,asciidoc,html,htm,xhtml}' },
];
/** VS Code asks again only inside a word, and its own rule for reStructuredText knows ASCII letters alone. */
const WORD_IN_ANY_SCRIPT = /-*[\p{L}\p{M}\p{N}_][\p{L}\p{M}\p{N}_-]*/u;

interface Place {
  document: vscode.TextDocument;
  position: vscode.Position;
}

export function registerSuggestWhileTyping(context: vscode.ExtensionContext, server: ServerConnection): void {
  const list = new TermList(server);
  server.middleware.provideCompletionItem = (document, position, how, token, next) =>
    list.answer({ document, position }, REASONS[how.triggerKind], () => next(document, position, how, token));

  // A list that opens on a trigger character has no snippets, so a phrase is carried over its spaces that way.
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

/** Once this ends, all that the window sent before has arrived. A question can come together with the first reply. */
async function catchUp(): Promise<void> {
  await executeCommand('noop');
  await executeCommand('noop');
}

class TermList {
  #state = IDLE;
  #cursor: Place | undefined;
  /** What the last list would write. */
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
    // Such an edit may be anywhere, as a formatter's is, so only the cursor's own event can show that it left the line.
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
    // In a comment VS Code opens no list of itself, so this one was asked for.
    offer.isQuiet &&= opener === 'us' || vscode.languages.match(PROSE, document) > 0;
    // At one more letter VS Code asks only us, so the words that we passed on must come from us again.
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

  /** The effects are sent together, and reach the window in their order. */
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
        // The reply waits for the other effects, so this must not be one that it waits for.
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
    // A list of snippets may be left from the last word, and would keep ours shut.
    return Promise.allSettled([
      executeCommand('hideSuggestWidget'),
      executeCommand('editor.action.triggerSuggest', { auto: true }),
    ]);
  }

  /** When a source of completions comes or goes, VS Code asks again for a list that is open, and opens none. */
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
