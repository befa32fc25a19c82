import type { Range } from 'vscode-languageserver/node';
import { documentFormatOf } from '../core/documents/formats/index';
import { titledLink } from '../core/documents/formats/markdown/links';
import { destinationOfFile } from '../core/targets/destination';
import { encodeUrl } from '../core/text/escapes';
import { isInside } from '../host/paths';
import { pathOfUri, uriOfPath } from '../host/uris';
import { FormatLinkRequest, PlanLinksRequest, WhyNoLinksRequest } from '../protocol';
import { planLinksAt, planLinksIn, whyNoLinks, type LinkPlan } from '../services/authoring/link-plan';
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

  connection.onRequest(WhyNoLinksRequest, async ({ uri }) => {
    if (documents.isTooLarge(uri)) return 'This file is too large for Terraphim to read.';
    const view = documents.projectOf(uri)?.view() ?? viewOf(session, uri);
    return whyNoLinks(view, pathOfUri(uri), await documents.analysisOf(uri));
  });

  connection.onRequest(FormatLinkRequest, async ({ document, target, title }) => {
    const [path, file] = [pathOfUri(document), pathOfUri(target)];
    if (!file && !target.startsWith('https://')) throw refusal('Only a file or an https page can be linked.');
    const open = await documents.analysisOf(document);
    // Fall back on a Markdown link, since plain text and comments have no link syntax of their own.
    const linkTo = (open?.format ?? documentFormatOf(path))?.markup?.linkTo ?? titledLink;
    if (!file) return linkTo(title, encodeUrl(target));
    const { context } = documents.projectOf(document)?.view() ?? viewOf(session);
    const origin = {
      path,
      isPartial: open?.isPartial,
      context: isInside(context.root, file) ? context : { ...context, baseUrl: undefined },
    };
    const address = destinationOfFile(file, undefined, origin);
    if (address === undefined && origin.isPartial)
      throw refusal('This template is shown at other addresses, where a relative link would break. Set links.baseUrl.');
    return linkTo(title, address ?? encodeUrl(target));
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
