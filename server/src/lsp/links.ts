import type { Range } from 'vscode-languageserver/node';
import type { Analysis } from '../core/document/analysis';
import { destinationOfFile, titledLink } from '../core/links/destination';
import { linkAll } from '../core/links/link-terms';
import { encodeUrl } from '../core/text/escapes';
import { previewOf } from '../core/text/lines';
import { FormatLinkRequest, PlanLinksRequest, type PlannedLink } from '../protocol';
import { isInside, pathOfUri, uriOfPath } from '../workspace/paths';
import { forEachDocument } from '../workspace/project-documents';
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
