import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { NoticeKind } from '../../../server/src/protocol';
import type { Notice } from '../../src/search/messages';
import { Icon, ProgressBar } from '../shared/controls';
import { restore, save } from './host';

interface SectionProps {
  name: string;
  count?: string;
  description?: string;
  busy?: boolean;
  /** Whether the section grows to share the view's height. Otherwise it takes only what it needs. */
  fills?: boolean;
  /** The list scrolls back to the top when this changes. */
  listing?: string;
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** A pane that scrolls by itself, so that a long list never hides the next section. */
export function Section(props: SectionProps): JSX.Element {
  const { name, count, description, busy = false, fills, listing, actions, children } = props;
  const [open, setOpen] = useState(() => !restore().foldedSections.includes(name));
  const toggle = (): void => {
    const others = restore().foldedSections.filter((other) => other !== name);
    save({ foldedSections: open ? [...others, name] : others });
    setOpen(!open);
  };
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => body.current?.scrollTo(0, 0), [listing]);
  return (
    <section class={fills && open ? 'section fills' : 'section'} aria-label={name} aria-busy={busy}>
      <div class="section-header">
        <h2>
          <button aria-expanded={open} onClick={toggle}>
            <Icon name={open ? 'chevron-down' : 'chevron-right'} />
            <span class="section-name">{name}</span>
            <span class="dim clipped">{description}</span>
          </button>
        </h2>
        {actions}
        {count && <span class="badge">{count}</span>}
        <ProgressBar busy={busy} />
      </div>
      <div class="section-body" ref={body} hidden={!open}>
        {children}
      </div>
    </section>
  );
}

export function Note({ icon, children }: { icon?: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="note">
      {icon && <Icon name={icon} />}
      <p>{children}</p>
    </div>
  );
}

/** How each kind of failure reads in a section's header. */
export const FAILURE_NAMES: Record<NoticeKind, string | undefined> = {
  info: undefined,
  blocked: 'Blocked',
  'rate-limited': 'Rate limited',
  offline: 'Offline',
  slow: 'Timed out',
  'not-understood': 'Not understood',
  failed: 'Failed',
};

export function Notices({ notices }: { notices: Notice[] }): JSX.Element {
  return (
    <>
      {notices.map(({ kind, message }) => (
        <Note key={message} icon={kind === 'info' ? 'info' : 'warning'}>
          {message}
        </Note>
      ))}
    </>
  );
}

export function MoreButton({ onClick }: { onClick: () => void }): JSX.Element {
  return (
    <button
      class="more link"
      onClick={(event) => {
        // New rows appear above this button, so focus the last old row for the keyboard to continue from.
        const lastRow = event.currentTarget.previousElementSibling?.lastElementChild;
        if (lastRow instanceof HTMLElement) lastRow.focus({ preventScroll: true });
        onClick();
      }}
    >
      More results
    </button>
  );
}
