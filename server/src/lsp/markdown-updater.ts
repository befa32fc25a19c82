/** VS Code can update Markdown links after a move by itself. It is off by default. */
import type { Relocation } from '../core/features/authoring/relocation';
import { globTest } from '../core/text/globs';
import { uriOfPath } from '../host/uris';
import type { LspSession } from './session';

const SECTION = 'markdown.updateLinksOnFileMove';

interface Settings {
  enabled?: 'never' | 'prompt' | 'always';
  include?: string[];
  enableForDirectories?: boolean;
}

/** The old paths of the moved files and folders whose links VS Code will update itself. */
export async function movesThatMarkdownFollows(
  { connection, client, workspace }: LspSession,
  moves: Relocation['moves'],
): Promise<string[]> {
  const files = workspace.projectFor()?.view().files;
  if (!client.answersConfiguration || !files) return [];
  const items = moves.map(([, to]) => ({ scopeUri: uriOfPath(to), section: SECTION }));
  const settings = (await connection.workspace.getConfiguration(items)) as (Settings | null)[];
  return moves.flatMap(([from, to], index) => {
    const { enabled = 'never', include = [], enableForDirectories } = settings[index] ?? {};
    const isFolder = files.info(from)?.type === 'folder';
    const isTaken =
      include.some((glob) => globTest(glob)(to.replace(/^\/+/, ''))) || (isFolder && enableForDirectories);
    return enabled !== 'never' && isTaken ? from : [];
  });
}
