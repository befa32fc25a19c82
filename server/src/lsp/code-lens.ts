import { pathOfUri, uriOfPath } from '../host/uris';
import { SHOW_MENTIONS_COMMAND } from '../protocol';
import { usagesOf } from '../services/usages';
import { cancellable, type LspSession } from './session';

export function registerCodeLens({ connection, documents, client }: LspSession): void {
  connection.onCodeLens(async ({ textDocument: { uri } }, token) => {
    const project = documents.projectOf(uri);
    const view = project?.view();
    if (!client.showsLenses || !view?.graph.file(pathOfUri(uri) ?? '')) return [];
    const { counts } = await cancellable(token, (signal) => usagesOf(view, signal));
    const analysis = await documents.analysisOf(uri);
    return (analysis?.graphFile?.concepts ?? []).flatMap(({ name, sources: [source] }) => {
      const id = analysis!.graph.named(name)?.id;
      // A table row gets no lens, as that would push the rows apart.
      if (id === undefined || source!.layout === 'table-row') return [];
      const count = counts.get(id) ?? 0;
      const title = `${count.toLocaleString('en')} ${count === 1 ? 'mention' : 'mentions'}`;
      const range = source!.nameRange;
      const showMentions = {
        command: SHOW_MENTIONS_COMMAND,
        arguments: [uri, range.start, uriOfPath(project!.folder), id],
      };
      // A lens with an empty command is only a label.
      return [{ range, command: { title, ...(client.hasOurCommands ? showMentions : { command: '' }) } }];
    });
  });
}
