/**
 * A stand-in for VS Code's list, joined to the machine by queues. A test picks which message arrives next, and so
 * tries orders that the real editor shows only on a slow day.
 */
import { IDLE, transition } from '../../client/src/completion/list-machine';

export class SuggestWindow {
  #state = IDLE;
  #guard = 'down';
  /** The list that VS Code is working on, and the rows on show, which may be those of the list before it. */
  #session;
  #rows;
  #hasChosen = false;
  #isQuickDue = false;
  #toExtension = [];
  #toWindow = [];
  #atServer = [];

  /** `hasWords` says whether a word or a snippet matches what is typed. */
  constructor(
    private readonly hasQuickSuggestions: boolean,
    private readonly hasWords = true,
  ) {}

  /** Whether Enter would now write a row that is there only because of us. */
  get isUnsafe() {
    return this.#rows?.isOurDoing === true && this.#guard === 'down' && !this.#hasChosen;
  }

  get rows() {
    return this.#rows && { ...this.#rows, guard: this.#guard };
  }

  press(key) {
    const { hasQuickSuggestions } = this;
    const acted = (action) =>
      this.#toExtension.push(() => this.#report({ type: 'acted', action, hasQuickSuggestions }));
    const session = this.#session;
    this.#isQuickDue = false;
    if (key === 'letter') {
      acted('letter');
      if (!session) this.#isQuickDue = this.hasQuickSuggestions;
      else if (session.asksAgain && session.isDrawn) this.#ask('again', session.by);
    } else if (key === 'space' || key === 'bracket') {
      acted('character');
      this.#end();
      this.#ask(key === 'space' ? 'space' : 'trigger', key === 'space' ? key : 'editor');
    } else if (key === 'slash') {
      // Another extension's trigger character opens a list of paths, for which we are not asked.
      acted('character');
      this.#end();
      this.#session = { by: 'editor', reply: 'nothing' };
    } else if (key === 'backspace' || key === 'left') {
      acted(key === 'left' ? 'move' : 'edit');
      if (session) this.#ask('list', session.by === 'space' ? 'us' : session.by);
    } else if (key === 'enter') {
      this.#end();
      acted('leave');
      acted('edit');
    } else if (key === 'escape' && this.#rows) {
      if (this.#guard !== 'down' || this.#hasChosen) this.#toExtension.push(() => this.#report({ type: 'dismissed' }));
      this.#end();
    } else if (key === 'ctrl+space' && !this.#rows) this.#ask('list', 'writer');
    else if (key === 'down' && this.#rows && this.#guard === 'several') [this.#guard, this.#hasChosen] = ['down', true];
  }

  /** Lets one thing happen. The server, if it is its turn, has this offer. */
  advance(what, offer) {
    if (what === 'extension') this.#toExtension.shift()?.();
    else if (what === 'window') this.#toWindow.shift()?.();
    else if (what === 'server') this.#atServer.shift()?.(offer);
    else if (what === 'draw') this.#draw();
    else if (this.#isQuickDue && !this.#session) {
      this.#isQuickDue = false;
      this.#ask('list', 'editor');
    }
  }

  settle(offer) {
    for (let round = 0; round < 200; round++)
      for (const what of ['extension', 'window', 'server', 'draw', 'timer']) this.advance(what, offer);
  }

  #ask(reason, by) {
    const session = (this.#session = { by });
    this.#toExtension.push(() => {
      this.#report({ type: 'asked', reason });
      const { question } = this.#state;
      this.#atServer.push((offer) => this.#report({ type: 'answered', question, offer, isFirst: true }, session));
    });
  }

  #draw() {
    const session = this.#session;
    if (!session?.reply || session.isDrawn) return;
    const { by, reply } = session;
    if ((by === 'space' || !this.hasWords) && reply !== 'items') return this.#end();
    Object.assign(session, { isDrawn: true, asksAgain: reply !== 'nothing' });
    const hasOurs = reply === 'items';
    const isOurDoing = by === 'us' || by === 'space' || (by === 'editor' && hasOurs);
    this.#rows = { by, hasOurs, isOurDoing };
  }

  #end() {
    [this.#session, this.#rows, this.#hasChosen] = [undefined, undefined, false];
  }

  #report(event, session = undefined) {
    const [state, ...effects] = transition(this.#state, event);
    this.#state = state;
    const inWindow = (run) => this.#toWindow.push(run);
    const afterRoundTrip = (next) => inWindow(() => this.#toExtension.push(() => this.#report(next)));
    const follow = effects.find(({ type }) => type === 'follow');
    for (const effect of effects) {
      const { type, step } = effect;
      if (type === 'guard') inWindow(() => (this.#guard = effect.guard));
      if (type === 'reply')
        inWindow(() => {
          Object.assign(session, { reply: effect.with });
          // No other extension is asked at a space, so none can hold the list up.
          if (session.by === 'space') this.#draw();
        });
      if (type === 'close' || type === 'open') inWindow(() => this.#rows && this.#end());
      if (type === 'open') inWindow(() => this.#ask('list', 'us'));
      if (type === 'refresh') inWindow(() => this.#session && this.#ask('list', this.#session.by));
      if (type === 'open' || type === 'refresh') afterRoundTrip({ type: 'requested' });
      if (type === 'catchUp') afterRoundTrip({ type: 'caughtUp', step });
      if (type === 'reply' && follow) afterRoundTrip({ type: 'delivered', question: follow.question });
      if (type === 'lookUp') this.#atServer.push((offer) => afterRoundTrip({ type: 'lookedUp', step, offer }));
    }
  }
}
