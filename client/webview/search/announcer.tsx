import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { SearchState } from '../../src/search/messages';
import { localSummary, remoteSummary } from './summaries';

/** Waits for a pause in the typing, so that a screen reader does not speak a count for each letter. */
const PAUSE_MS = 500;

export function Announcer({ state: { local, remotes, suggestions } }: { state: SearchState }): JSX.Element {
  const [spoken, setSpoken] = useState('');
  const news = [
    local.reply && localSummary(local.reply),
    local.reply?.didYouMean && `Did you mean ${local.reply.didYouMean}`,
    suggestions[0] && `Tab for suggested terms, such as ${suggestions[0].term}`,
    ...remotes.map(remoteSummary),
  ]
    .filter(Boolean)
    .join('. ');
  useEffect(() => {
    const timer = setTimeout(() => setSpoken(news), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [news]);
  return (
    <div class="spoken" role="status">
      {spoken}
    </div>
  );
}
