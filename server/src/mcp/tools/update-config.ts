import * as z from 'zod/mini';
import { described } from '../parameters';
import { defineTool } from '../tool';

export const updateConfig = defineTool({
  name: 'update_config_tool',
  title: 'Replace the roles',
  description:
    'Replaces all roles, for every client, until the server stops. No file is written. ' +
    'It cannot add a folder or a host unless the server was started with --allow-new-sources.',
  input: { config_str: described('A config as JSON: {"roles": {"Name": {…}}, "selected_role": "Name"}.', z.string()) },
  output: { roles: z.array(z.string()), selected_role: z.string() },
  hints: { readOnlyHint: false, destructiveHint: true, openWorldHint: true },
  run({ config_str }, session) {
    session.config.replaceRoles(session.project, config_str);
    const { roles } = session.project;
    const { role, problems } = session.project.view();
    return {
      content: ['Configuration updated successfully'],
      data: { roles: roles.map(({ name }) => name), selected_role: role.name },
      notices: [...problems, ...roles.flatMap(({ notices }) => notices)].map(({ message }) => message),
    };
  },
});
