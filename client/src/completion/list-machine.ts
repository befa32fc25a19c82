/**
 * Decides when the list of terms opens, and which keys it takes. VS Code does not say whether a list is open or who
 * opened it, so this works that out from the edits, the cursor, and VS Code's requests for items ("questions").
 *
 * The guard keeps a list that the writer did not ask for from taking Enter or an arrow key. While the guard is up, the
 * keybindings in `package.json` close the list and give each key its usual meaning. It does nothing when no list
 * shows, so it can safely come down late, and these two rules do not depend on timing:
 *
 * - It goes up before we open a list, and before we give an answer that would put an item of ours under Enter.
 * - It comes down only when our list is known to be gone: the cursor has left the line, or another list has begun.
 */

/** `several` is the same as `up`, except that Down moves in the list. */
export type Guard = 'down' | 'up' | 'several';

/** Who opened the list. `editor` is VS Code, by its quick suggestions or at a trigger character. */
export type Opener = 'nobody' | 'us' | 'editor' | 'writer';

/**
 * What the writer did. A `character` is an edit, other than a letter, after which VS Code may open a list by itself.
 */
export type Action = 'letter' | 'character' | 'edit' | 'move' | 'leave';

/**
 * Why VS Code asks for items: for a new list, at a trigger character, at a space in a phrase, or after one more letter.
 */
export type Reason = 'list' | 'trigger' | 'space' | 'again';

/** A summary of the server's completions at a position. */
export interface Offer {
  kind: 'terms' | 'links' | 'names';
  count: number;
  /** Quiet items may stay in a list that is open, but are no reason to open one. */
  isQuiet: boolean;
}

export type Event =
  | { type: 'acted'; action: Action; hasQuickSuggestions: boolean }
  | { type: 'caughtUp'; step: number }
  | { type: 'lookedUp'; step: number; offer: Offer }
  | { type: 'dismissed' }
  | { type: 'requested' }
  | { type: 'delivered'; question: number }
  | { type: 'asked'; reason: Reason }
  /** `isFirst` says whether an item of ours would be the list's first row. */
  | { type: 'answered'; question: number; offer: Offer; isFirst: boolean };

export type Effect =
  /** Report `caughtUp` once every event that the window has sent so far has arrived. */
  | { type: 'catchUp'; step: number }
  /** Ask the server for completions, catch up, and report `lookedUp`. */
  | { type: 'lookUp'; step: number }
  /** Open a list, or have VS Code ask again for the one that is open. Catch up, and report `requested`. */
  | { type: 'open' | 'refresh' }
  /** Report `delivered` once the window has received our reply. */
  | { type: 'follow'; question: number }
  | { type: 'guard'; guard: Guard }
  | { type: 'close' }
  /** Always the last effect. A `blank` shows nothing, and keeps VS Code from listing the file's words instead. */
  | { type: 'reply'; with: 'items' | 'nothing' | 'blank' };

export interface State {
  opener: Opener;
  guard: Guard;
  /** Counts the writer's actions, so that a result for an earlier action can be recognised and ignored. */
  step: number;
  action: Action;
  /** Whether VS Code may still ask for items because of that action. If not, a question must come from Ctrl+Space. */
  isQuestionDue: boolean;
  /** Set from when we request a list until VS Code's question about it has had time to arrive. */
  request: 'open' | 'refresh' | undefined;
  /** The last step at which we relied on a list that VS Code opens to show a term. */
  leftToEditor: number | undefined;
  /** Counts VS Code's questions. Only the last one can still get a list. */
  question: number;
  reason: Reason;
  isAnswering: boolean;
  /**
   * A space or a bracket starts a list, which is `pending` until the window has our reply. If the writer moves or
   * starts another word before then, the list is `overtaken`, and VS Code fills it with all of the file's words.
   */
  trigger: 'none' | 'pending' | 'overtaken';
  /**
   * Whether we have given items for this word. VS Code then asks again at each letter, unless Escape closed the list.
   */
  hasOffered: boolean;
  /** Whether Escape has closed our list since VS Code last asked. */
  isDismissed: boolean;
}

export const IDLE: State = {
  opener: 'nobody',
  guard: 'down',
  step: 0,
  action: 'leave',
  isQuestionDue: false,
  request: undefined,
  leftToEditor: undefined,
  question: 0,
  reason: 'list',
  isAnswering: false,
  trigger: 'none',
  hasOffered: false,
  isDismissed: false,
};

type Transition = [State, ...Effect[]];

export function transition(state: State, event: Event): Transition {
  switch (event.type) {
    case 'acted':
      return acted(state, event.action, event.hasQuickSuggestions);
    case 'caughtUp':
      return event.step === state.step && state.isQuestionDue ? wentUnasked(state) : [state];
    case 'lookedUp':
      return event.step === state.step ? lookedUp(state, event.offer) : [state];
    case 'dismissed':
      return [{ ...state, isDismissed: true }];
    case 'requested':
      return requested(state);
    case 'delivered':
      return event.question === state.question ? delivered(state) : [state];
    case 'asked':
      return asked(state, event.reason);
    case 'answered':
      return event.question === state.question && state.isAnswering
        ? followed(answered({ ...state, isAnswering: false }, event.offer, event.isFirst))
        : [state, { type: 'reply', with: 'nothing' }];
  }
}

function acted(before: State, action: Action, hasQuickSuggestions: boolean): Transition {
  const step = before.step + 1;
  const isQuestionDue = action === 'letter' ? hasQuickSuggestions : action !== 'leave';
  const trigger = before.trigger === 'pending' && action !== 'letter' ? 'overtaken' : before.trigger;
  const state: State = { ...before, step, action, isQuestionDue, trigger };
  if (action === 'letter') {
    // The previous word's list has closed, unless VS Code asked about the character that ended that word.
    const isNewWord = before.action === 'character' && before.isQuestionDue;
    return [
      { ...state, hasOffered: state.hasOffered && !isNewWord },
      { type: 'lookUp', step },
    ];
  }
  if (action === 'character') return [{ ...state, opener: ifOurs(state.opener) }];
  if (action === 'leave') {
    const left: State = { ...state, isAnswering: false, trigger: 'none', hasOffered: false };
    // A list that we have already requested will open on the new line, so the guard stays up.
    return state.request === 'open' ? guarded(left, 'up') : guarded({ ...left, opener: 'nobody' }, 'down');
  }
  if (action === 'edit' || state.guard === 'down') return [state, { type: 'catchUp', step }];
  return [...guarded(state, 'up'), { type: 'close' }, { type: 'catchUp', step }];
}

/** VS Code did not ask after a deletion or a move. An open list would have asked at once, so none has our items. */
function wentUnasked(state: State): Transition {
  return [{ ...state, isQuestionDue: false, hasOffered: false, opener: ifOurs(state.opener) }];
}

/** When in doubt, forget a list that we did not open. Ours may still appear, if another extension is slow to answer. */
function ifOurs(opener: Opener): Opener {
  return opener === 'us' ? opener : 'nobody';
}

function lookedUp(state: State, { kind, count, isQuiet }: Offer): Transition {
  if (state.hasOffered || state.isAnswering || state.request || state.opener === 'writer') return [state];
  // A new word has begun and we were not asked, so any open list is not ours. One example is the paths after `](./`.
  if (count === 0 && state.opener === 'nobody') return guarded(state, 'down');
  if (count === 0 || isQuiet) return [state];
  if (kind === 'names' && state.opener === 'us') return [state];
  // Open the list ourselves, as VS Code does not go back to a provider that had nothing at the word's first letter.
  if (state.opener !== 'editor' && kind !== 'names') return opened(state);
  const leftToEditor = kind === 'names' ? undefined : state.step;
  return [{ ...state, opener: 'editor', request: 'refresh', leftToEditor }, { type: 'refresh' }];
}

function opened(state: State): Transition {
  return [...guarded({ ...state, opener: 'us', request: 'open' }, 'up'), { type: 'open' }];
}

/**
 * VS Code starts no list for a letter that is typed while a list is loading, and drops the loading list if it comes
 * back empty. Our refresh then has no list to refresh, so we open one.
 */
function requested(state: State): Transition {
  const foundNoList = state.request === 'refresh' && state.isQuestionDue && state.leftToEditor === state.step;
  return foundNoList ? opened(state) : [{ ...state, request: undefined }];
}

function asked(state: State, reason: Reason): Transition {
  const opener = openerOf(state, reason);
  const trigger = reason === 'space' || reason === 'trigger' ? 'pending' : 'none';
  return [
    {
      ...state,
      opener,
      reason,
      trigger,
      question: state.question + 1,
      isAnswering: true,
      isQuestionDue: false,
      isDismissed: false,
    },
  ];
}

function openerOf(state: State, reason: Reason): Opener {
  const { opener, request, action, isQuestionDue, trigger } = state;
  if (reason === 'space') return 'us';
  if (reason === 'trigger') return 'editor';
  const same = opener === 'nobody' ? 'editor' : opener;
  if (reason === 'again') return same;
  if (request) return request === 'open' || trigger !== 'none' ? 'us' : same;
  if (trigger === 'overtaken') return 'us';
  // VS Code also asks afresh for an open list when another extension starts.
  const isOursShowing = state.guard !== 'down' && (state.hasOffered || state.isAnswering) && !state.isDismissed;
  if (!isQuestionDue) return isOursShowing ? same : 'writer';
  return action === 'letter' || action === 'character' ? 'editor' : same;
}

function answered(state: State, offer: Offer, isFirst: boolean): Transition {
  const { opener, reason, hasOffered, action } = state;
  const goesOn = hasOffered && (reason !== 'list' || action === 'edit');
  const followsMove = reason === 'list' && action === 'move';
  const isWanted = opener === 'writer' || (!followsMove && (!offer.isQuiet || goesOn));
  const shows = offer.count > 0 && isWanted;
  const next = { ...state, hasOffered: shows };
  const reply: Effect = { type: 'reply', with: shows ? 'items' : 'nothing' };
  const needsGuard = opener === 'us' || (opener === 'editor' && isFirst);
  if (shows && needsGuard) {
    const guard = offer.count > 1 || opener === 'editor' ? 'several' : 'up';
    // The guard is sent even if unchanged, since Down lowers it in the window without telling us.
    return [{ ...next, guard }, { type: 'guard', guard }, reply];
  }
  // VS Code adds its snippets to a list that we opened, but not to one that a space opened.
  if (opener === 'us' && reason !== 'space')
    return [{ ...next, guard: 'up' }, { type: 'guard', guard: 'up' }, { type: 'close' }, { ...reply, with: 'blank' }];
  const ended: State = !shows && (reason === 'space' || reason === 'trigger') ? { ...next, opener: 'nobody' } : next;
  if (state.guard === 'down' || state.request === 'open') return [ended, reply];
  // A fresh list has no old rows to close, and closing would cancel the "Loading" list that Ctrl+Space shows.
  const isFresh = reason === 'list' && (opener === 'writer' || !hasOffered || action === 'character');
  if (isFresh) return [...guarded(ended, 'down'), reply];
  // Close the list before lowering the guard, since its old rows stay visible until the new ones are drawn.
  return [{ ...ended, guard: 'down' }, { type: 'close' }, { type: 'guard', guard: 'down' }, reply];
}

function followed([state, ...effects]: Transition): Transition {
  const isOver = state.trigger === 'none' && !isBlank(state);
  return isOver ? [state, ...effects] : [state, { type: 'follow', question: state.question }, ...effects];
}

/** VS Code may show its snippets in spite of a blank reply. That list can be closed only now that it is drawn. */
function delivered(state: State): Transition {
  const next: State = { ...state, trigger: 'none' };
  return isBlank(state) && !state.request ? [next, { type: 'close' }] : [next];
}

function isBlank({ opener, hasOffered }: State): boolean {
  return opener === 'us' && !hasOffered;
}

function guarded(state: State, guard: Guard): Transition {
  return state.guard === guard && guard === 'down'
    ? [state]
    : [
        { ...state, guard },
        { type: 'guard', guard },
      ];
}
