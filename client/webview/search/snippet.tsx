import type { JSX } from 'preact';
import type { SearchMatch } from '../../../server/src/protocol';
import { runsOf } from './snippet-pieces';

/** The row's indent and margin, and twice a character's width: the first highlight starts in the row's first half. */
const PIXELS = { spare: 60, perLeadCharacter: 14 };

interface SnippetProps {
  width: number;
  match: SearchMatch;
  tabbable: boolean;
  onTerm: (term: number) => void;
}

export function Snippet({ match, width, tabbable, onTerm }: SnippetProps): JSX.Element {
  const { cut, runs } = runsOf(match, Math.max(0, width - PIXELS.spare) / PIXELS.perLeadCharacter);
  return (
    <div class="snippet clipped" data-line={match.range.start.line + 1}>
      {cut && '…'}
      {runs.map(({ term, pieces }) => {
        const content = pieces.map(({ text, highlighted }) => (highlighted ? <mark>{text}</mark> : text));
        if (term === undefined) return content;
        const follow = (event: Event): void => {
          event.stopPropagation();
          onTerm(term);
        };
        // A span, since a button is dropped whole where the line is cut short.
        return (
          <span
            class="term"
            role="link"
            title={`Open the concept ${match.terms?.[term]?.concept}`}
            tabIndex={tabbable ? 0 : -1}
            onClick={follow}
            onKeyDown={(event) => event.key === 'Enter' && follow(event)}
          >
            {content}
          </span>
        );
      })}
    </div>
  );
}
