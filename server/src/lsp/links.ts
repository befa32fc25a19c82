import type { Range } from 'vscode-languageserver/node';
import { titledLink } from '../core/documents/formats/markdown/links';
import { destinationOfFile } from '../core/features/links/destination';
import { linkAll } from '../core/features/links/link-terms';
import type { Analysis } from '../core/match/analysis';
import { encodeUrl } from '../core/text/escapes';
import { previewOf } from '../core/text/lines';
import { isInside, pathOfUri, uriOfPath } from '../host/paths';
import { FormatLinkRequest, PlanLinksRequest, type PlannedLink } from '../protocol';
import { forEachDocument } from '../services/project-documents';
import { cancellable, projectOf, refusal, type Session } from './session';

export function registerLinks(session: Session): void {
  const { connection, documents, workspace } = session;

  connection.onRequest(PlanLinksRequest, async ({ uri, range }, token) => {
    const open = await documents.analysisOf(uri);
    if (open) return plannedLinks(open, uri, range);
    const project = projectOf(session, uri);
    const chosen = pathOfUri(uri) ?? '';
    const links: PlannedLink[][] = [];
    await cancellable(token, (signal) =>
      forEachDocument(workspace, project, signal, ({ path, analyse }) => {
        const analysis = isInside(chosen, path) && !project.isExcluded(path) ? analyse() : undefined;
        if (analysis) links.push(plannedLinks(analysis, uriOfPath(path), range));
      }),
    );
    return links.flat();
  });

  connection.onRequest(FormatLinkRequest, ({ document, target, title }) => {
    const file = pathOfUri(target);
    if (!file && !target.startsWith('https://')) throw refusal('Only a file or an https page can be linked.');
    if (!file) return titledLink(title, encodeUrl(target));
    const { context } = documents.projectOf(document) ?? projectOf(session);
    const origin = {
      path: pathOfUri(document),
      context: isInside(context.root, file) ? context : { ...context, baseUrl: undefined },
    };
    return titledLink(title, destinationOfFile(file, undefined, origin) ?? encodeUrl(target));
  });
}

function plannedLinks(analysis: Analysis, uri: string, within?: Range): PlannedLink[] {
  return linkAll(analysis, within && analysis.lines.spanOf(within)).map((link) => ({
    uri,
    range: analysis.lines.rangeOf(link),
    newText: link.text,
    concept: link.concept.name,
    preview: previewOf(analysis.text, link),
  }));
}
