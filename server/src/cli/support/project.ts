import type { Command } from 'commander';
import { openProject, roleNamed } from '../../project/open-project';
import type { Project } from '../../project/project';
import type { Workspace } from '../../project/workspace';
import { configPathOf } from './globals';
import { note } from './output';

export interface Opened {
  workspace: Workspace;
  project: Project;
}

/** Set by the REPL, whose commands share one project. A script's choice of role ends with the script. */
export const session: { opened?: Opened; isScript?: boolean } = {};

const told = new Set<string>();

export function withRole(command: Command): Command {
  return command.option('--role <name>', 'use this role, in place of the selected one');
}

/** The project around a folder, under `--config` and `--role`, with its graph loaded. Prints nothing. */
export async function openQuietly(command: Command, from?: string): Promise<Opened> {
  const { role } = command.optsWithGlobals<{ role?: string }>();
  const opened = session.opened ?? openProject({ from, configPath: configPathOf(command), role });
  if (role !== undefined) opened.project.pickedRole = roleNamed(opened.project, role).name;
  await opened.project.whenLoaded();
  return opened;
}

/** The same, with whatever did not load told on standard error. */
export async function openFor(command: Command, from?: string): Promise<Opened> {
  const opened = await openQuietly(command, from);
  for (const { message } of opened.project.problems) {
    if (!told.has(message)) note(`Warning: ${message}`);
    told.add(message);
  }
  return opened;
}

/** For a command that has nothing to say without a glossary. Its result is then empty, and this says why. */
export async function openGlossary(command: Command, from?: string): Promise<Opened> {
  const opened = await openFor(command, from);
  noteNoGlossary(opened.project);
  return opened;
}

export function noteNoGlossary({ graph, rewriteRules, selectedRole }: Project): void {
  if (graph.concepts.length > 0 || rewriteRules.length > 0) return;
  note(
    `Note: the role “${selectedRole.name}” has no glossary here. Write kg/NAME.md or glossary.md, or run \`terraphim-agent setup\`.`,
  );
}
