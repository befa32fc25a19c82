import * as vscode from 'vscode';
import { ConceptsRequest } from '../../../server/src/protocol';
import { registerCommand } from '../commands';
import type { ServerConnection } from '../server-connection';
import { messageOf } from '../wording';
import { TreeNodes, type TreeNode } from './tree-nodes';

const TYPING_PAUSE_MS = 600;
const BY_NAME = new Intl.Collator('en', { numeric: true });

export function registerConceptsTree(context: vscode.ExtensionContext, server: ServerConnection): void {
  const tree = new ConceptsTree(server);
  const view = vscode.window.createTreeView('terraphim.concepts', { treeDataProvider: tree, showCollapseAll: true });

  let timer: NodeJS.Timeout | undefined;
  function update(delay = 0): void {
    clearTimeout(timer);
    if (!view.visible) return;
    timer = setTimeout(() => {
      tree.update().then(
        () => (view.message = undefined),
        (error: unknown) => (view.message = messageOf(error)),
      );
    }, delay);
  }
  function reload(): void {
    tree.invalidate();
    update();
  }

  context.subscriptions.push(
    view,
    { dispose: () => clearTimeout(timer) },
    server.onStatus(reload),
    vscode.workspace.onDidSaveTextDocument(reload),
    view.onDidChangeVisibility(() => update()),
    // Focus in a panel or a preview leaves no active editor; the tree then stays as it is.
    vscode.window.onDidChangeActiveTextEditor((editor) => editor && update()),
    vscode.workspace.onDidChangeTextDocument(({ document }) => {
      if (document === vscode.window.activeTextEditor?.document) update(TYPING_PAUSE_MS);
    }),
  );
  registerCommand(context, 'terraphim.showInGraph', ({ concept }: TreeNode) =>
    vscode.commands.executeCommand('terraphim.showGraph', concept?.id),
  );
  update();
}

class ConceptsTree implements vscode.TreeDataProvider<TreeNode> {
  readonly #changed = new vscode.EventEmitter<void>();
  readonly onDidChangeTreeData = this.#changed.event;
  #roots: TreeNode[] = [];
  /** What the roots were built from, so that typing redraws nothing unless the file's concepts change. */
  #shown: string | undefined;
  #updates = 0;

  constructor(private readonly server: ServerConnection) {}

  getTreeItem(node: TreeNode): vscode.TreeItem {
    return node;
  }

  async getChildren(node?: TreeNode): Promise<TreeNode[]> {
    try {
      return node ? ((await node.children?.()) ?? []) : this.#roots;
    } catch (error) {
      // VS Code would show a pop-up.
      return [{ label: messageOf(error), iconPath: new vscode.ThemeIcon('error') }];
    }
  }

  invalidate(): void {
    this.#shown = undefined;
  }

  async update(): Promise<void> {
    const turn = ++this.#updates;
    const folder = this.server.activeFolder()?.folder;
    const document = vscode.window.activeTextEditor?.document.uri.toString();
    const concepts = folder ? await this.server.request(ConceptsRequest, { folder, document, everywhere: true }) : [];
    const here = concepts.filter(({ inDocument }) => inDocument);
    const shown = JSON.stringify([folder, document, here.map(({ id }) => id)]);
    if (turn !== this.#updates || shown === this.#shown) return;

    this.#shown = shown;
    const nodes = new TreeNodes(this.server, folder ?? '');
    // The whole list keeps one order, whichever file is active.
    const all = concepts.toSorted((a, b) => BY_NAME.compare(a.name, b.name));
    this.#roots = [
      ...(here.length > 0 ? [nodes.group('In This File', here)] : []),
      ...(all.length > 0 ? [nodes.group('All Concepts', all)] : []),
    ];
    this.#changed.fire();
  }
}
