import { pathOfUri, uriOfPath } from '../host/uris';
import { ConnectAssistantRequest } from '../protocol';
import { installServer } from '../services/setup/mcp-install';
import { explaining, type LspSession } from './session';
import { written } from './writes';

export function registerAssistants({ connection }: LspSession): void {
  connection.onRequest(
    ConnectAssistantRequest,
    explaining((params) =>
      written(params, () => {
        const { assistant, folder, launcher } = params;
        const { file } = installServer(assistant, { root: pathOfUri(folder) ?? '', project: false, own: [launcher] });
        return { uri: uriOfPath(file) };
      }),
    ),
  );
}
