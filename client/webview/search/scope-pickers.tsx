import type { JSX } from 'preact';
import type { SearchState } from '../../src/search/messages';
import { Icon, LinkButton } from '../shared/controls';
import { post } from './host';

/** The pickers for the folder and the role. Each is shown only if there is more than one to choose from. */
export function ScopePickers({ state: { folders, scope, local } }: { state: SearchState }): JSX.Element | null {
  if (!scope || (folders.length < 2 && scope.roles.length < 2)) return null;
  return (
    <div class="pickers">
      <Picker
        label="Folder"
        icon="root-folder"
        options={folders.map(({ uri, name }) => [uri, name])}
        value={scope.folder}
        onPick={(folder) => post({ type: 'folder', folder })}
      />
      <Picker
        label="Role"
        icon="account"
        detail={local.reply?.role === scope.role ? local.reply.route : undefined}
        options={scope.roles.map((role) => [role, role])}
        value={scope.role}
        onPick={(role) => post({ type: 'role', role })}
      />
    </div>
  );
}

interface PickerProps {
  label: string;
  icon: string;
  detail?: string;
  options: [value: string, name: string][];
  value: string;
  onPick: (value: string) => void;
}

function Picker({ label, icon, detail, options, value, onPick }: PickerProps): JSX.Element | null {
  if (options.length < 2) return null;
  return (
    <div class="picker" title={detail ? `${label}: ${detail}` : label}>
      <Icon name={icon} />
      <select aria-label={label} value={value} onChange={(event) => onPick(event.currentTarget.value)}>
        {options.map(([option, name]) => (
          <option key={option} value={option}>
            {name}
          </option>
        ))}
      </select>
      <Icon name="chevron-down" />
    </div>
  );
}

/** Says when the query went to another role than the selected one, and why. */
export function RoleRoute({ state: { scope, local, roleFixed } }: { state: SearchState }): JSX.Element | null {
  const { reply } = local;
  if (!scope || !reply) return null;
  const routed = reply.route !== undefined && reply.role !== scope.role;
  if (!roleFixed && !routed) return null;
  return (
    <p class="route dim">
      Searched as <strong>{roleFixed ? scope.role : reply.role}</strong>. {!roleFixed && reply.route}{' '}
      <LinkButton onClick={() => post({ type: 'fixRole', on: !roleFixed })}>
        {roleFixed ? 'Choose by query' : `Use ${scope.role}`}
      </LinkButton>
    </p>
  );
}
