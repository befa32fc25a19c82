import { openProject } from '../../project/open-project';
import type { View } from '../../project/view';
import { projectRootOf, type HookCall } from './call';
import type { HookOptions } from './options';
/** A hook never uses the network, so a thesaurus at a URL is left out. */
export function offlineView(call: HookCall, { role, configPath }: HookOptions): View {
  return openProject({ from: projectRootOf(call), role, configPath, offline: true }).project.view();
}
