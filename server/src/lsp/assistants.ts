import { pathOfUri, uriOfPath } from '../host/uris';
import { ConnectAssistantRequest } from '../protocol';
import { prepareServerInstall } from '../services/agent-hosts/mcp-install';
import { explaining, type LspSession } from './session';
import { written } from './writes';

export function registerAssistants({ connection }: LspSession): void {
  connection.onRequest(
    ConnectAssistantRequest,
    explaining(async (params) => {
      const { assistant, folder, launcher } = params;
      const root = pathOfUri(folder) ?? '';
      const install = await prepareServerInstall(assistant, { root, project: false, own: [launcher] });
      return written(params, () => {
        const { file, advice } = install();
        return { uri: uriOfPath(file), advice };
      });
    }),
  );
}
