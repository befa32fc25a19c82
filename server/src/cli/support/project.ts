import type { Command } from 'commander';
import { openProject, type OpenOptions, type OpenProject } from '../../project/open-project';
import type { View } from '../../project/view';
import { otherScopesNotice } from '../../services/omissions';
import { configPathOf } from './globals';
import { note } from './output';

export interface Opened extends OpenProject {
  /** The view of the whole project, for `--role` or else for the role in use. */
  view: View;
}

/** Set by the REPL, whose commands share one project. A script's choice of role ends with the script. */
export const replState: { open?: OpenProject; isScript?: boolean } = {};

const told = new Set<string>();

export function withRole(command: Command): Command {
  return command.option('--role <name>', 'use this role instead of the selected one');
}

/** The project around a folder, under `--config` and `--role`, with its glossary loaded. Prints nothing. */
export async function openQuietly(command: Command, options: OpenOptions = {}): Promise<Opened> {
  const { role } = command.optsWithGlobals<{ role?: string }>();
  const open = replState.open ?? openProject({ configPath: configPathOf(command), role, ...options });
  return { ...open, view: await open.project.loadedView(options.role ?? role) };
}

/** The same as `openQuietly`, but warns on standard error about whatever did not load. */
export async function openFor(command: Command, options?: OpenOptions): Promise<Opened> {
  const opened = await openQuietly(command, options);
  for (const { message } of opened.view.problems) {
    if (!told.has(message)) note(`Warning: ${message}`);
    told.add(message);
  }
  return opened;
}

/** The same as `openFor`, for a command whose result is empty without a glossary. A note then says why. */
export async function openGlossary(command: Command, options?: OpenOptions): Promise<Opened> {
  const opened = await openFor(command, options);
  noteNoGlossary(opened.view);
  return opened;
}

/** The view that applies in the current folder, for a command that is given a text and no file. */
export async function openHere(command: Command): Promise<View> {
  const view = (await openGlossary(command)).view.here;
  noteOtherScopes(view);
  return view;
}

/** If no glossary applies here, points to the glossaries that apply in other folders. */
export function noteOtherScopes(view: View): void {
  const notice = view.hasGlossary ? undefined : otherScopesNotice(view);
  if (notice) note(`Note: ${notice} To use one, run this in its folder.`);
}

export function noteNoGlossary({ hasGlossary, role }: View): void {
  if (hasGlossary) return;
  // Somebody who has configured no role has never heard of the default one.
  const cause = role.definedAt ? `the role “${role.name}” has no glossary here` : 'no glossary is in use here';
  note(`Note: ${cause}. Run \`terraphim-agent adopt\` to look for one, or write kg/NAME.md or glossary.md.`);
}
