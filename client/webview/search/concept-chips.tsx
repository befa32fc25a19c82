import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ShownResult } from '../../src/search/messages';
import { Icon, IconButton } from '../shared/controls';
import { useSize } from '../shared/use-size';
import { post } from './host';
import { moveInToolbar } from './keyboard';

const MOST_CHIPS = 16;

/** The concepts that the results mention, commonest first, on one line until asked for more. */
export function ConceptChips({ results, chosen }: { results: ShownResult[]; chosen: string[] }): JSX.Element | null {
  const counts = new Map<string, number>();
  for (const name of results.flatMap(({ concepts }) => concepts)) counts.set(name, (counts.get(name) ?? 0) + 1);
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).map(([name]) => name);
  const names = [...new Set([...chosen, ...commonest.slice(0, MOST_CHIPS)])];
  return names.length > 0 ? <Chips names={names} chosen={chosen} /> : null;
}

function Chips({ names, chosen }: { names: string[]; chosen: string[] }): JSX.Element {
  const [expanded, setExpanded] = useState(false);
  const [wraps, setWraps] = useState(false);
  const list = useRef<HTMLDivElement>(null);
  const { width } = useSize(list);
  useLayoutEffect(() => {
    const chips = [...(list.current?.querySelectorAll('button') ?? [])];
    setWraps(chips.at(-1)?.offsetTop !== chips[0]?.offsetTop);
  }, [width, names]);

  const toggle = (name: string): void =>
    post({ type: 'narrow', concepts: chosen.includes(name) ? chosen.filter((c) => c !== name) : [...chosen, name] });
  return (
    <div class="chip-row">
      <div
        class={expanded ? 'chips expanded' : 'chips'}
        ref={list}
        role="toolbar"
        aria-label="Narrow by concept"
        onKeyDown={moveInToolbar}
      >
        {names.map((name, at) => (
          <button
            key={name}
            class="chip"
            title={`Only files that mention ${name}`}
            aria-pressed={chosen.includes(name)}
            tabIndex={at === 0 ? 0 : -1}
            onClick={() => toggle(name)}
          >
            <span class="clipped">{name}</span>
            {chosen.includes(name) && <Icon name="close" />}
          </button>
        ))}
      </div>
      {wraps && (
        <IconButton
          icon="ellipsis"
          label="Show All Concepts"
          pressed={expanded}
          tabIndex={-1}
          onClick={() => setExpanded(!expanded)}
        />
      )}
    </div>
  );
}
