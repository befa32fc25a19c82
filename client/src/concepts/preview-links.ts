import type MarkdownIt from 'markdown-it';
import path from 'node:path';
import { unescape } from 'node:querystring';
import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import type { Location } from 'vscode-languageclient';
import { ConceptsRequest } from '../../../server/src/protocol';
import type { ServerConnection } from '../server-connection';
import { messageOf } from '../wording';

/** Makes `kg:` links work in the Markdown preview, which follows only web and relative links. */
export function previewLinks(
  context: vscode.ExtensionContext,
  server: ServerConnection,
): (markdown: MarkdownIt) => MarkdownIt {
  const targets = new Targets(server);
  context.subscriptions.push(server.onStatus(() => targets.reload()));
  return (markdown) => {
    const render = markdown.renderer.rules.link_open;
    markdown.renderer.rules.link_open = (tokens, index, options, env: { currentDocument?: vscode.Uri }, renderer) => {
      const token = tokens[index]!;
      const written = token.attrs;
      const id = /^kg:(.+)/i.exec(token.attrGet('href') ?? '')?.[1];
      const href = id && env.currentDocument && targets.hrefOf(unescape(id).toLowerCase(), env.currentDocument);
      if (href) {
        const others = written?.filter(([name]) => name !== 'href' && name !== 'data-href') ?? [];
        token.attrs = [['href', href], ['data-href', href], ...others];
      }
      const html = render?.(tokens, index, options, env, renderer) ?? renderer.renderToken(tokens, index, options);
      // Restore the `kg:` address, since the preview keeps its tokens between renders and the concept may move.
      token.attrs = written;
      return html;
    };
    return markdown;
  };
}

/**
 * Where each concept is. Rendering cannot wait for the server, so the first `kg:` link starts a request for its
 * folder's concepts, and the preview is refreshed when they arrive.
 */
class Targets {
  readonly #byFolder = new Map<string | undefined, Map<string, Location | undefined>>();

  constructor(private readonly server: ServerConnection) {}

  hrefOf(id: string, document: vscode.Uri): string | undefined {
    const folder = this.server.folderOf(document)?.folder;
    if (!this.#byFolder.has(folder)) void this.#load(folder);
    const location = this.#byFolder.get(folder)?.get(id);
    if (!location) return undefined;
    const relative = path.posix.relative(path.posix.dirname(document.path), vscode.Uri.parse(location.uri).path);
    return `${relative.split('/').map(encodeURIComponent).join('/')}#L${location.range.start.line + 1}`;
  }

  reload(): void {
    for (const folder of this.#byFolder.keys()) void this.#load(folder);
  }

  async #load(folder: string | undefined): Promise<void> {
    const before = this.#byFolder.get(folder) ?? new Map<string, Location | undefined>();
    this.#byFolder.set(folder, before);
    try {
      const concepts = await this.server.request(ConceptsRequest, { folder });
      const now = new Map(concepts.map(({ id, location }) => [id, location]));
      if (isDeepStrictEqual(before, now)) return;
      this.#byFolder.set(folder, now);
      await vscode.commands.executeCommand('markdown.preview.refresh');
    } catch (error) {
      this.#byFolder.delete(folder);
      this.server.log.warn(`kg: links in the preview: ${messageOf(error)}`);
    }
  }
}
