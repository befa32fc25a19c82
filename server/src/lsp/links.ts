import type { Range } from 'vscode-languageserver/node';
import { titledLink } from '../core/documents/formats/markdown/links';
import { destinationOfFile } from '../core/targets/destination';
import { encodeUrl } from '../core/text/escapes';
import { isInside } from '../host/paths';
import { pathOfUri, uriOfPath } from '../host/uris';
import { FormatLinkRequest, PlanLinksRequest } from '../protocol';
import { planLinksAt, planLinksIn, type LinkPlan } from '../services/authoring/link-plan';
import { cancellable, refusal, viewOf, type LspSession } from './session';

export function registerLinks(session: LspSession): void {
  const { connection, documents, reporter } = session;

  connection.onRequest(PlanLinksRequest, async ({ uri, range, isRepeat }, token) => {
    const plans = await cancellable(token, (signal) => linkPlansOf(session, uri, range, signal));
    if (!isRepeat)
      reporter.warn(
        'Link Terms skips some text.',
        plans.flatMap(([, { omissions }]) => omissions),
      );
    return plans.flatMap(([file, { links }]) => links.map((link) => ({ uri: file, ...link })));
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

async function linkPlansOf(
  session: LspSession,
  uri: string,
  within: Range | undefined,
  signal: AbortSignal,
): Promise<[uri: string, LinkPlan][]> {
  const open = await session.documents.analysisOf(uri);
  if (open) return [[uri, planLinksIn(session.documents.projectOf(uri)!.view(), open, within)]];
  const plans = await planLinksAt(viewOf(session, uri), pathOfUri(uri) ?? '', { within, signal });
  return Array.from(plans, ([path, plan]) => [uriOfPath(path), plan]);
}
