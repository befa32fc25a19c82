import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ShownResult } from '../../src/search/messages';
import { Icon, IconButton } from '../shared/controls';
import { post } from './host';
import { Translations } from './translations';
import { TreeRow, type RowPlace } from './tree-row';

export function FileRow({ result, ...row }: RowPlace & { result: ShownResult }): JSX.Element {
  const { key, name, place, concepts, score, why, web, excerpt } = result;
  const [explained, setExplained] = useState(false);
  const tabIndex = row.selected ? 0 : -1;
  const explanation = `Score ${Number(score.toPrecision(3))}. ${why}`;
  // A hit in a repository shows its file's name and the repository, so the path goes in the details.
  const path = excerpt?.path === name ? undefined : excerpt?.path;
  const alsoIn =
    result.translations?.length && `also in ${result.translations.map(({ language }) => language).join(' ')}`;
  const details = [path, concepts.join(', ')].filter(Boolean).join(' · ');
  return (
    <TreeRow
      {...row}
      level={1}
      label={[name, place, path, ...concepts, alsoIn, explained && explanation].filter(Boolean).join(', ')}
      title={[name, place, excerpt?.path, excerpt?.licence, concepts.join(', ')].filter(Boolean).join('\n')}
      onOpen={(mode) => post({ type: 'open', key, match: 0, mode })}
    >
      <div class="line">
        <span
          class="twistie"
          onClick={(event) => {
            event.stopPropagation();
            row.onToggle?.();
          }}
        >
          {row.expanded !== undefined && <Icon name={row.expanded ? 'chevron-down' : 'chevron-right'} />}
        </span>
        <Icon name={iconOf(result)} />
        <span class="name clipped">
          {name} <span class="place dim">{place}</span>
        </span>
        <span class="actions">
          <IconButton
            icon="info"
            label="Explain Score"
            pressed={explained}
            tabIndex={tabIndex}
            onClick={() => setExplained(!explained)}
          />
          {(web || !excerpt) && (
            <IconButton
              icon="link"
              label="Insert Link"
              tabIndex={tabIndex}
              onClick={() => post({ type: 'insertLink', key })}
            />
          )}
          {web && (
            <IconButton
              icon="link-external"
              label="Open in Browser"
              tabIndex={tabIndex}
              onClick={() => post({ type: 'browse', key, match: 0 })}
            />
          )}
          <IconButton
            icon="split-horizontal"
            label="Open to the Side"
            tabIndex={tabIndex}
            onClick={() => post({ type: 'open', key, match: 0, mode: 'side' })}
          />
        </span>
      </div>{' '}
      {details && <p class="details dim clipped">{details}</p>} <Translations result={result} tabIndex={tabIndex} />{' '}
      {explained && <p class="why">{explanation}</p>}
    </TreeRow>
  );
}

/** A generic icon, since a webview cannot use the user's file icon theme. */
function iconOf({ uri, web, excerpt }: ShownResult): string {
  if (excerpt?.repository) return uri.startsWith('https://github.com/') ? 'github' : 'repo';
  if (excerpt) return web ? 'globe' : 'output';
  return /\.(md|mdx|markdown|svx)$/i.test(uri) ? 'markdown' : 'file';
}
