import '../shared/base.css';
import './graph.css';
import { render, type JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ConceptName, GraphState, ToGraphPage } from '../../src/graph/messages';
import { ProgressBar } from '../shared/controls';
import { useMessages } from '../shared/host';
import { Explorer } from './explorer';
import { post } from './host';

function GraphPage(): JSX.Element {
  const [state, setState] = useState<GraphState>({ busy: true, lit: [] });
  const [names, setNames] = useState<ConceptName[]>();
  useMessages<ToGraphPage>(
    (message) => (message.type === 'state' ? setState(message.state) : setNames(message.names)),
    () => post({ type: 'ready' }),
  );
  const { graph, busy, error, centre, lit } = state;
  return (
    <main>
      <h1 class="spoken">Graph of concepts</h1>
      <ProgressBar busy={busy} />
      {graph && graph.total > 0 ? (
        <Explorer graph={graph} centre={centre} lit={lit} names={names} />
      ) : (
        <div class="empty" role="status">
          <p>{error ?? (graph ? 'This folder has no glossary yet.' : 'Reading the graph…')}</p>
          {graph && (
            <button class="primary" onClick={() => post({ type: 'setUp' })}>
              Create a Glossary
            </button>
          )}
        </div>
      )}
    </main>
  );
}

render(<GraphPage />, document.body);
