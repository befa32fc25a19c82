import type { ComponentChildren, JSX } from 'preact';

export function Icon({ name }: { name: string }): JSX.Element {
  return <span class={`codicon codicon-${name}`} aria-hidden="true" />;
}

interface IconButtonProps {
  icon: string;
  label: string;
  onClick: () => void;
  pressed?: boolean;
  tabIndex?: number;
}

export function IconButton({ icon, label, onClick, pressed, tabIndex }: IconButtonProps): JSX.Element {
  return (
    <button
      class="icon-button"
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      tabIndex={tabIndex}
      onClick={(event) => {
        event.stopPropagation();
        onClick();
      }}
    >
      <Icon name={icon} />
    </button>
  );
}

interface LinkButtonProps {
  onClick: () => void;
  title?: string;
  children: ComponentChildren;
}

export function LinkButton({ onClick, title, children }: LinkButtonProps): JSX.Element {
  return (
    <button class="link" title={title} onClick={onClick}>
      {children}
    </button>
  );
}

/** Shows only if the wait is long enough to notice. */
export function ProgressBar({ busy }: { busy: boolean }): JSX.Element {
  return <div class={busy ? 'progress busy' : 'progress'} aria-hidden="true" />;
}
