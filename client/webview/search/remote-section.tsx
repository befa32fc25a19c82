import type { JSX } from 'preact';
import type { RemoteFilter, RemoteState } from '../../src/search/messages';
import { LinkButton } from '../shared/controls';
import { post } from './host';
import { ResultTree } from './result-tree';
import { FAILURE_NAMES, MoreButton, Note, Notices, Section } from './section';
import { countOf } from './summaries';

export function RemoteSection({ remote }: { remote: RemoteState }): JSX.Element {
  const { service, name, busy, unsent, results, notices, sent, more, filters } = remote;
  if (remote.withheld) return <Withheld name={name} />;
  const found = results.length > 0;
  const answered = !unsent && !busy;
  const count = found || (answered && sent.length > 0) ? countOf(remote) : undefined;
  const failure = notices.map(({ kind }) => FAILURE_NAMES[kind]).find(Boolean);
  return (
    <Section name={name} count={count} description={busy ? 'Searching…' : failure} busy={busy} fills={found}>
      {filters && <Filters values={filters} />}
      {unsent && (
        <Note>
          <span class="dim">Press Enter to search {name}.</span>
        </Note>
      )}
      {sent.map((query) => (
        <Note key={query}>
          <span class="sent dim">Sent {query}</span>
        </Note>
      ))}
      {answered && !found && notices.length === 0 && (
        <Note>{sent.length > 0 ? 'No results.' : 'Nothing was sent: the query has no word to look for.'}</Note>
      )}
      <ResultTree label={`${name} results`} results={results} />
      {more && <MoreButton onClick={() => post({ type: 'moreRemote', service })} />}
      <Notices notices={notices} />
    </Section>
  );
}

const FILTER_NAMES: [RemoteFilter, string][] = [
  ['language', 'Language'],
  ['repo', 'Repository'],
  ['path', 'Path'],
];

function Filters({ values }: { values: Record<RemoteFilter, string> }): JSX.Element {
  return (
    <div class="filters">
      {FILTER_NAMES.map(([filter, name]) => (
        <input
          key={filter}
          type="text"
          aria-label={name}
          title={name}
          placeholder={name}
          spellcheck={false}
          defaultValue={values[filter]}
          onInput={(event) => post({ type: 'filter', filter, value: event.currentTarget.value })}
          onKeyDown={(event) => event.key === 'Enter' && !event.isComposing && !event.repeat && post({ type: 'send' })}
        />
      ))}
    </div>
  );
}

function Withheld({ name }: { name: string }): JSX.Element {
  return (
    <Section name={name} description="Restricted Mode">
      <Note>
        <span class="dim">Off until you</span>{' '}
        <LinkButton onClick={() => post({ type: 'trust' })}>trust the workspace</LinkButton>
      </Note>
    </Section>
  );
}

export function GrepAppOffer(): JSX.Element {
  return (
    <Section name="grep.app" description="Off">
      <Note>
        <LinkButton onClick={() => post({ type: 'addGrepApp' })}>Add grep.app</LinkButton>{' '}
        <span class="dim">to search public code. Queries will leave this machine.</span>
      </Note>
    </Section>
  );
}
