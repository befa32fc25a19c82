import { titledLink } from '../core/documents/formats/markdown/links';
import { destinationOfFile } from '../core/features/links/destination';
import { encodeUrl } from '../core/text/escapes';
import { isInside } from '../host/paths';
import { pathOfUri, uriOfPath } from '../host/uris';
import { FormatLinkRequest, PlanLinksRequest } from '../protocol';
import { planLinksAt, planLinksIn } from '../services/authoring/link-plan';
import { cancellable, refusal, viewOf, type LspSession } from './session';

export function registerLinks(session: LspSession): void {
  const { connection, documents } = session;

  connection.onRequest(PlanLinksRequest, async ({ uri, range }, token) => {
    const open = await documents.analysisOf(uri);
    if (open) return planLinksIn(open, range).map((link) => ({ uri, ...link }));
    const view = viewOf(session, uri);
    const byFile = await cancellable(token, (signal) =>
      planLinksAt(view, pathOfUri(uri) ?? '', { within: range, signal }),
    );
    return [...byFile].flatMap(([path, links]) => links.map((link) => ({ uri: uriOfPath(path), ...link })));
  });

  connection.onRequest(FormatLinkRequest, ({ document, target, title }) => {
    const file = pathOfUri(target);
    if (!file && !target.startsWith('https://')) throw refusal('Only a file or an https page can be linked.');
    if (!file) return titledLink(title, encodeUrl(target));
    const { context } = documents.projectOf(document)?.view() ?? viewOf(session);
    const origin = {
      path: pathOfUri(document),
      context: isInside(context.root, file) ? context : { ...context, baseUrl: undefined },
    };
    return titledLink(title, destinationOfFile(file, undefined, origin) ?? encodeUrl(target));
  });
}
