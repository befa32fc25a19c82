import type { JSX } from 'preact';
import type { LocalReply, SearchState, Suggestion } from '../../src/search/messages';
import { Icon, IconButton, LinkButton } from '../shared/controls';
import { post } from './host';
import { focusQuery, moveInToolbar, QUERY_ID } from './keyboard';
import { localSummary } from './summaries';

interface QueryBoxProps {
  query: string;
  state: SearchState;
  isTab: boolean;
  onQuery: (query: string, suggest?: boolean) => void;
}

export function QueryBox({ query, state, isTab, onQuery }: QueryBoxProps): JSX.Element {
  const replace = (text: string): void => {
    onQuery(text);
    focusQuery();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    // Ignore an Enter that confirms an input method's word, or that is still held down after taking a suggestion.
    if (event.isComposing || event.repeat) return;
    if (event.key === 'Enter') post({ type: event.altKey && !isTab ? 'openInEditor' : 'send' });
    if (event.key === 'Escape') onQuery(query);
  };
  return (
    <div class="query" role="search">
      <div class="query-input">
        <input
          id={QUERY_ID}
          type="text"
          role="searchbox"
          aria-label="Search"
          placeholder="Search"
          autocomplete="off"
          spellcheck={false}
          value={query}
          onInput={(event) => onQuery(event.currentTarget.value, true)}
          onKeyDown={onKeyDown}
        />
        {query && <IconButton icon="close" label="Clear" tabIndex={-1} onClick={() => replace('')} />}
      </div>
      {query.trim() && (
        <Subline suggestions={state.suggestions} reply={state.local.reply} isTab={isTab} onAccept={replace} />
      )}
    </div>
  );
}

interface SublineProps {
  suggestions: Suggestion[];
  reply: LocalReply | undefined;
  isTab: boolean;
  onAccept: (query: string) => void;
}

/** One line of fixed height, so that suggestions neither cover the results nor push them about. */
function Subline({ suggestions, reply, isTab, onAccept }: SublineProps): JSX.Element {
  const summary = reply && localSummary(reply);
  return (
    <div class="subline">
      {suggestions.length > 0 && (
        <div class="suggestions" role="toolbar" aria-label="Suggested terms" onKeyDown={moveInToolbar}>
          {suggestions.map(({ term, concept, query }, at) => (
            <button
              key={query}
              class="link"
              title={term === concept ? undefined : `A term for ${concept}`}
              tabIndex={at === 0 ? 0 : -1}
              onClick={() => onAccept(query)}
            >
              {at === 0 && <Icon name="lightbulb" />}
              <span class="clipped">{term}</span>
            </button>
          ))}
        </div>
      )}
      <p class="summary dim clipped" title={summary}>
        {summary}
      </p>
      {!isTab && (
        <span class="to-editor">
          <LinkButton title="Show these results in a tab (Alt+Enter)" onClick={() => post({ type: 'openInEditor' })}>
            Open in Editor
          </LinkButton>
        </span>
      )}
    </div>
  );
}
