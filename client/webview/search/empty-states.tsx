import type { JSX } from 'preact';
import { LinkButton } from '../shared/controls';
import { post } from './host';

export function NoFolder(): JSX.Element {
  return (
    <main class="welcome">
      <h1 class="spoken">Search</h1>
      <p>There is nothing to search until you open a folder.</p>
      <button class="primary" onClick={() => post({ type: 'openFolder' })}>
        Open Folder
      </button>
    </main>
  );
}

export function NoGraph(): JSX.Element {
  return (
    <p class="dim">
      With a glossary, search also finds a term’s synonyms.{' '}
      <LinkButton onClick={() => post({ type: 'setUp' })}>Create a glossary</LinkButton>
    </p>
  );
}

const SYNTAX = {
  '"two words"': 'exact text',
  '/pattern/': 'regular expression',
  '-word': 'without a word',
  'path:docs': 'in a path',
  'ext:md': 'by file type',
};

export function SyntaxHelp({ hasRepositories }: { hasRepositories: boolean }): JSX.Element {
  const syntax = hasRepositories ? { ...SYNTAX, 'repo:shop': 'in a repository' } : SYNTAX;
  return (
    <dl class="syntax dim">
      {Object.entries(syntax).map(([example, meaning]) => (
        <div key={example}>
          <dt>{example}</dt>
          <dd class="clipped">{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
