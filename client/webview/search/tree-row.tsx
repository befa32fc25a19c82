import type { ComponentChildren, JSX } from 'preact';
import type { OpenMode } from '../../src/search/messages';

export interface RowPlace {
  position: [index: number, count: number];
  /** The one row of its tree that Tab stops at. */
  tabStop: boolean;
  selected: boolean;
  onSelect: () => void;
  /** Left out for a row without children. */
  expanded?: boolean;
  onToggle?: () => void;
}

interface TreeRowProps extends RowPlace {
  level: 1 | 2;
  label: string;
  title: string;
  onOpen: (mode: OpenMode) => void;
  children: ComponentChildren;
}

/** A row that answers to the same clicks and keys as those of the editor's own search. */
export function TreeRow(props: TreeRowProps): JSX.Element {
  const { level, position, tabStop, selected, expanded, label, title, onSelect, onToggle, onOpen, children } = props;
  const open = (event: MouseEvent | KeyboardEvent, mode: OpenMode): void =>
    onOpen(event.ctrlKey || event.metaKey || event.altKey ? 'side' : mode);

  const onKeyDown = (event: KeyboardEvent): void => {
    const row = event.currentTarget;
    if (event.target !== row || !(row instanceof HTMLElement)) return;
    if (event.key === 'Enter') open(event, 'open');
    else if (event.key === ' ') onOpen('peek');
    else if (event.key === (expanded ? 'ArrowLeft' : 'ArrowRight') && expanded !== undefined) onToggle?.();
    else if (event.key === 'ArrowRight' && expanded) focusSibling(row, 1);
    else if (event.key === 'ArrowLeft' && level === 2) focusSibling(row, -1 - position[0]);
    else return;
    event.preventDefault();
  };

  return (
    <div
      class="row"
      role="treeitem"
      aria-label={label}
      aria-level={level}
      aria-posinset={position[0] + 1}
      aria-setsize={position[1]}
      aria-expanded={expanded}
      aria-selected={selected}
      title={title}
      tabIndex={tabStop ? 0 : -1}
      onFocusIn={onSelect}
      onClick={(event) => open(event, event.detail > 1 ? 'open' : 'peek')}
      onKeyDown={onKeyDown}
    >
      {children}
    </div>
  );
}

function focusSibling(row: HTMLElement, offset: number): void {
  const rows = [...(row.parentElement?.querySelectorAll<HTMLElement>(':scope > *') ?? [])];
  rows[rows.indexOf(row) + offset]?.focus();
}
