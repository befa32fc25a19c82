import { uriOfPath } from '../host/uris';
import type { Project } from '../project/project';
import { SelectRoleRequest, StatusNotification, type FolderStatus } from '../protocol';
import { configuredFilters } from '../services/remote/remote-search';
import { isRemote } from '../services/search/search';
import { Adoptable } from './adoptable';
import { explaining, projectOf, type LspSession } from './session';

export function registerStatus(session: LspSession): void {
  const { connection, workspace } = session;
  let logged = new Set<string>();

  // Look for glossaries to adopt only for our own client, which has a status item to show them in.
  const adoptable = session.client.hasOurCommands ? new Adoptable(workspace, send) : undefined;

  function send(): void {
    const folders = workspace.projects.map((project) => ({
      ...statusOf(project),
      adoptable: adoptable?.of(project) ?? [],
    }));
    void connection.sendNotification(StatusNotification, { folders });
    // Log the problems that have no file to show a diagnostic on, since other clients have no status item.
    const messages = new Set(
      folders.flatMap(({ problems }) => problems.flatMap(({ uri, message }) => (uri ? [] : [message]))),
    );
    for (const message of messages) if (!logged.has(message)) connection.console.warn(message);
    logged = messages;
  }

  workspace.events.on('change', send);

  connection.onRequest(
    SelectRoleRequest,
    explaining(({ folder, role }) => {
      const project = projectOf(session, folder);
      project.pickedRole = project.role(role).name;
      workspace.events.emit('change');
      return null;
    }),
  );
}

function statusOf(project: Project): Omit<FolderStatus, 'adoptable'> {
  const { folder, roles } = project;
  const { role: selectedRole, graph, problems } = project.view();
  return {
    folder: uriOfPath(folder),
    role: selectedRole.name,
    roles: [...new Set([...roles, selectedRole].map(({ name }) => name))],
    concepts: graph.concepts.length,
    terms: graph.termCount,
    rules: graph.ruleCount,
    remotes: selectedRole.haystacks
      .filter(({ service }) => service !== 'Ripgrep')
      .map((haystack) => ({ haystack: haystack.service, filters: configuredFilters(haystack) })),
    withheld: selectedRole.notices.flatMap(({ haystack }) => (isRemote(haystack) ? { haystack } : [])),
    problems: problems.map(({ path, message }) => ({ uri: path && uriOfPath(path), message })),
  };
}
