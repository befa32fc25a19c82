import { openProject } from '../../project/open-project';
import type { View } from '../../project/view';
import { projectRootOf, type HookCall } from './call';
import type { HookOptions } from './options';

/** What holds where the agent works. A hook never uses the network. */
export function offlineView(call: HookCall, { role, configPath }: HookOptions): View {
  const view = openProject({ from: projectRootOf(call), role, configPath, offline: true }).project.view();
  return view.at(call.cwd);
}
