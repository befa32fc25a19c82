import '../shared/base.css';
import './search.css';
import './results.css';
import { render, type JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { SHARED_INDEX, type SearchState, type ToSearchPage } from '../../src/search/messages';
import { useMessages } from '../shared/host';
import { Announcer } from './announcer';
import { NoFolder, NoGraph, SyntaxHelp } from './empty-states';
import { post, restore, save } from './host';
import { keepFocus } from './keep-focus';
import { focusQuery, moveBetweenRows } from './keyboard';
import { LocalSection } from './local-section';
import { QueryBox } from './query-box';
import { GrepAppOffer, RemoteSection } from './remote-section';
import { RoleRoute, ScopePickers } from './scope-pickers';

function SearchPage(): JSX.Element {
  const [state, setState] = useState<SearchState>();
  const [isTab, setIsTab] = useState(false);
  // The page keeps the box's text itself, since the extension's copy lags behind a fast typist.
  const [typed, setTyped] = useState<string>();
  const [focusRequests, setFocusRequests] = useState(0);
  const query = typed ?? state?.query ?? '';

  useMessages<ToSearchPage>(
    (message) => {
      if (message.type === 'state') {
        setIsTab(message.isTab);
        setState(message.state);
      } else {
        setTyped(message.query);
        setFocusRequests((count) => count + 1);
      }
    },
    () => post({ type: 'ready', restored: restore() }),
  );
  useEffect(() => state && save({ query, folder: state.scope?.folder }), [query, state?.scope?.folder]);
  useLayoutEffect(() => {
    if (focusRequests > 0 || document.hasFocus()) focusQuery()?.select();
  }, [focusRequests, state === undefined]);

  const setQuery = (text: string, suggest = false): void => {
    setTyped(text);
    post({ type: 'query', query: text, suggest });
  };

  if (!state) return <main />;
  if (state.folders.length === 0) return <NoFolder />;
  // Show as busy from the keystroke on, before the extension has received the new query.
  const local = { ...state.local, busy: state.local.busy || state.query !== query };
  return (
    <main class={isTab ? 'tab' : undefined} onKeyDown={moveBetweenRows}>
      <h1 class="spoken">Search</h1>
      <div class="form">
        <ScopePickers state={state} />
        <QueryBox query={query} state={state} isTab={isTab} onQuery={setQuery} />
        <RoleRoute state={state} />
      </div>
      {query.trim() ? (
        <div class={state.remotes.some(({ withheld }) => !withheld) ? 'sections several' : 'sections'}>
          <LocalSection local={local} hasGraph={state.scope?.hasGraph} onQuery={setQuery} />
          <div class="remotes">
            {state.remotes.map((remote) => (
              <RemoteSection key={`${state.filtersVersion} ${remote.service}`} remote={remote} />
            ))}
            {state.offerGrepApp && <GrepAppOffer />}
          </div>
        </div>
      ) : (
        <div class="welcome">
          <SyntaxHelp hasRepositories={state.remotes.some(({ service }) => service === SHARED_INDEX)} />
          {state.scope?.hasGraph === false && <NoGraph />}
        </div>
      )}
      <Announcer state={state} />
    </main>
  );
}

// The editor focuses the page as a whole when the view is opened.
window.addEventListener('focus', () => {
  if (document.activeElement === document.body) focusQuery();
});
keepFocus();
render(<SearchPage />, document.body);
