import type { JSX } from 'preact';
import { counted } from '../../src/wording';
import { LinkButton } from '../shared/controls';
import { EDGE_KINDS } from './edges';
import { post } from './host';
import type { Concept } from './scene';

export function Details({
  concept,
  centre,
}: {
  concept: Concept | undefined;
  centre: string | undefined;
}): JSX.Element {
  if (!concept)
    return <p class="details dim clipped">Click a concept to open it. Shift+click puts it in the centre.</p>;
  const { id, name, uses, description } = concept;
  return (
    <p class="details">
      <strong class="clipped">{name}</strong>
      <span class="dim">{counted(uses, 'use')}</span>
      <span class="description dim clipped" title={description}>
        {description}
      </span>
      {id !== centre && <LinkButton onClick={() => post({ type: 'centre', id })}>Centre here</LinkButton>}
    </p>
  );
}

export function Legend({ lit }: { lit: boolean }): JSX.Element {
  return (
    <ul class="legend dim" aria-label="Legend">
      {EDGE_KINDS.map(([kind, name]) => (
        <li key={kind}>
          <svg width="22" height="10" aria-hidden="true">
            <path class={`edge ${kind}`} d="M0 5H22" />
          </svg>
          {name}
        </li>
      ))}
      <li>
        <svg width="20" height="10" aria-hidden="true">
          <circle class="disc" cx="3" cy="5" r="2.5" />
          <circle class="disc" cx="14" cy="5" r="5" />
        </svg>
        Sized by use
      </li>
      {lit && (
        <li>
          <svg class="lit" width="10" height="10" aria-hidden="true">
            <circle class="disc" cx="5" cy="5" r="5" />
          </svg>
          Last search
        </li>
      )}
    </ul>
  );
}
