import { uriOfPath } from '../host/paths';
import type { Project } from '../project/project';
import { SelectRoleRequest, StatusNotification, type FolderStatus } from '../protocol';
import { configuredFilters } from '../services/remote/remote-search';
import { projectOf, refusal, type Session } from './session';

export function registerStatus(session: Session): void {
  const { connection, workspace } = session;
  let logged = new Set<string>();

  workspace.events.on('change', () => {
    const folders = workspace.projects.map(statusOf);
    void connection.sendNotification(StatusNotification, { folders });
    // A plain client has no status item, and a missing folder has no file to show a diagnostic on.
    const messages = new Set(
      folders.flatMap(({ problems }) => problems.flatMap(({ uri, message }) => (uri ? [] : [message]))),
    );
    for (const message of messages) if (!logged.has(message)) connection.console.warn(message);
    logged = messages;
  });

  connection.onRequest(SelectRoleRequest, ({ folder, role }) => {
    const project = projectOf(session, folder);
    if (!project.findRole(role))
      throw refusal(`There is no role “${role}”. There are: ${project.roles.map(({ name }) => name).join(', ')}.`);
    project.pickedRole = role;
    workspace.events.emit('change');
    return null;
  });
}

function statusOf({ folder, selectedRole, roles, graph, problems }: Project): FolderStatus {
  return {
    folder: uriOfPath(folder),
    role: selectedRole.name,
    roles: [...new Set([...roles, selectedRole].map(({ name }) => name))],
    concepts: graph.concepts.length,
    terms: graph.termCount,
    remotes: selectedRole.haystacks
      .filter(({ service }) => service !== 'Ripgrep')
      .map((haystack) => ({ haystack: haystack.service, filters: configuredFilters(haystack) })),
    problems: problems.map(({ path, message }) => ({ uri: path && uriOfPath(path), message })),
  };
}
