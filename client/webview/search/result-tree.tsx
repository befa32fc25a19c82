import { Fragment, type JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { ShownResult } from '../../src/search/messages';
import { useSize } from '../shared/use-size';
import { FileRow } from './file-row';
import { post } from './host';
import { Snippet } from './snippet';
import { TreeRow } from './tree-row';

interface TreeProps {
  label: string;
  results: ShownResult[];
}

export function ResultTree(props: TreeProps): JSX.Element | null {
  return props.results.length > 0 ? <Tree {...props} /> : null;
}

function Tree({ label, results }: TreeProps): JSX.Element {
  const [folded, setFolded] = useState<string[]>([]);
  const [current, setCurrent] = useState<{ key: string; match?: number }>();
  const tree = useRef<HTMLDivElement>(null);
  const width = useSize(tree).width || document.body.clientWidth;

  const held = results.find(({ key }) => key === current?.key);
  const heldMatch =
    held && !folded.includes(held.key) && held.matches[current?.match ?? -1] ? current?.match : undefined;
  const tabStop = (held ?? results[0])?.key;
  const place = (key: string, match?: number): { tabStop: boolean; selected: boolean; onSelect: () => void } => {
    const here = key === tabStop && match === heldMatch;
    return { tabStop: here, selected: here && held !== undefined, onSelect: () => setCurrent({ key, match }) };
  };

  return (
    <div class="tree" ref={tree} role="tree" aria-label={label}>
      {results.map((result, at) => {
        const { key, matches } = result;
        const expanded = !folded.includes(key);
        return (
          <Fragment key={key}>
            <FileRow
              result={result}
              {...place(key)}
              position={[at, results.length]}
              expanded={matches.length > 0 ? expanded : undefined}
              onToggle={() => setFolded(expanded ? [...folded, key] : folded.filter((other) => other !== key))}
            />
            {(expanded ? matches : []).map((match, index) => (
              <TreeRow
                key={index}
                {...place(key, index)}
                level={2}
                position={[index, matches.length]}
                label={`${match.preview.trim()}, line ${match.range.start.line + 1}`}
                title={`${match.range.start.line + 1}: ${match.preview.trim()}`}
                onOpen={(mode) => post({ type: 'open', key, match: index, mode })}
              >
                <Snippet
                  match={match}
                  width={width}
                  tabbable={place(key, index).selected}
                  onTerm={(term) => post({ type: 'openTerm', key, match: index, term })}
                />
              </TreeRow>
            ))}
          </Fragment>
        );
      })}
    </div>
  );
}
