import type { JSX } from 'preact';
import type { IndexProgress } from '../../../server/src/protocol';
import type { LocalState } from '../../src/search/messages';
import { IconButton, LinkButton } from '../shared/controls';
import { ConceptChips } from './concept-chips';
import { NoGraph } from './empty-states';
import { post } from './host';
import { focusQuery } from './keyboard';
import { ResultTree } from './result-tree';
import { MoreButton, Note, Notices, Section } from './section';
import { countOf } from './summaries';

interface LocalSectionProps {
  local: LocalState;
  hasGraph: boolean | undefined;
  onQuery: (query: string) => void;
}

export function LocalSection({ local, hasGraph, onQuery }: LocalSectionProps): JSX.Element {
  const { reply, index, busy, narrowedTo, outside } = local;
  const building = index?.state === 'building';
  const correction = reply?.didYouMean;
  const rebuild = (): void => post({ type: 'rebuildIndex' });
  const search = (query: string): void => {
    onQuery(query);
    focusQuery();
  };
  return (
    <Section
      name="Workspace"
      count={reply && countOf(reply)}
      description={building ? indexing(index) : undefined}
      busy={busy || building}
      fills
      listing={[reply?.query, ...narrowedTo].join('\n')}
      actions={
        building ? (
          <IconButton icon="debug-stop" label="Cancel Indexing" onClick={() => post({ type: 'cancelIndex' })} />
        ) : (
          <span class="on-hover">
            <IconButton icon="refresh" label="Rebuild Index" onClick={rebuild} />
          </span>
        )
      }
    >
      <ConceptChips results={reply?.results ?? []} chosen={narrowedTo} />
      {narrowedTo.length > 0 && reply?.results.length === 0 && (
        <Note icon="filter">
          <LinkButton onClick={() => post({ type: 'narrow', concepts: [] })}>
            Search again without {narrowedTo.join(', ')}
          </LinkButton>
        </Note>
      )}
      {correction && (
        <Note icon="lightbulb">
          Did you mean <LinkButton onClick={() => search(correction)}>{correction}</LinkButton>?
        </Note>
      )}
      <Notices notices={reply?.notices ?? []} />
      {index?.state === 'cancelled' && (
        <Note icon="refresh">
          <LinkButton onClick={rebuild}>Rebuild the index</LinkButton>
        </Note>
      )}
      <OutsideFolders folders={reply?.outsideFolders ?? []} included={outside} />
      <ResultTree key={reply?.query} label="Workspace results" results={reply?.results ?? []} />
      {reply?.more && <MoreButton onClick={() => post({ type: 'moreLocal' })} />}
      {hasGraph === false && reply?.results.length === 0 && (
        <div class="note">
          <NoGraph />
        </div>
      )}
    </Section>
  );
}

function indexing({ done, total }: IndexProgress): string {
  return total > 0 ? `Indexing ${Math.floor((100 * done) / total)}%` : 'Indexing';
}

function OutsideFolders({ folders, included }: { folders: string[]; included: boolean }): JSX.Element | null {
  if (folders.length === 0 && !included) return null;
  const others = folders.length === 1 ? '1 outside folder' : `${folders.length} outside folders`;
  return (
    <Note icon="folder-library">
      <LinkButton title={folders.join('\n')} onClick={() => post({ type: 'outside', on: !included })}>
        {included ? 'Leave out outside folders' : `Also search ${others}`}
      </LinkButton>
    </Note>
  );
}
