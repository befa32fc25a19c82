import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import { ConceptsRequest, UsesChangedNotification } from '../../../server/src/protocol';
import { registerCommand } from '../commands';
import type { ServerConnection } from '../server-connection';
import { messageOf } from '../wording';
import { Answers } from './answers';
import { TreeNodes, type TreeNode } from './tree-nodes';

const BY_NAME = new Intl.Collator('en', { numeric: true });
/** No API collapses a view, so a collapsed copy of it is shown instead while the Search view needs the space. */
const VIEWS = ['terraphim.concepts', 'terraphim.conceptsWhileSearching'];

export function registerConceptsTree(context: vscode.ExtensionContext, server: ServerConnection): void {
  const tree = new ConceptsTree(server);
  const views = VIEWS.map((id) => vscode.window.createTreeView(id, { treeDataProvider: tree, showCollapseAll: true }));

  let updating = Promise.resolve();
  let isQueued = false;
  /** One update runs at a time, and all the changes that come meanwhile share the next. */
  function update(): void {
    if (!views.some(({ visible }) => visible) || isQueued) return;
    isQueued = true;
    updating = updating.then(async () => {
      isQueued = false;
      const message = await tree.update().then(() => undefined, messageOf);
      for (const view of views) view.message = message;
    });
  }

  context.subscriptions.push(
    ...views,
    server.onStatus(update),
    server.onNotification(UsesChangedNotification, update),
    ...views.map((view) => view.onDidChangeVisibility(update)),
    vscode.window.onDidChangeActiveTextEditor((editor) => editor && update()),
  );
  registerCommand(context, 'terraphim.showInGraph', ({ concept, folder }: TreeNode) =>
    vscode.commands.executeCommand('terraphim.showGraph', concept?.id, folder),
  );
  update();
}

class ConceptsTree implements vscode.TreeDataProvider<TreeNode> {
  readonly #changed = new vscode.EventEmitter<void>();
  readonly onDidChangeTreeData = this.#changed.event;
  #roots: TreeNode[] = [];
  readonly #answers = new Answers();
  /** What the roots were built from. */
  #shown: unknown;
  #document: vscode.Uri | undefined;

  constructor(private readonly server: ServerConnection) {}

  getTreeItem(node: TreeNode): vscode.TreeItem {
    return node;
  }

  async getChildren(node?: TreeNode): Promise<TreeNode[]> {
    try {
      return node ? ((await node.children?.()) ?? []) : this.#roots;
    } catch (error) {
      // Show the error as a row, since VS Code would show a thrown one as a pop-up.
      return [{ label: messageOf(error), iconPath: new vscode.ThemeIcon('error') }];
    }
  }

  async update(): Promise<void> {
    // There is no active editor while the graph or a preview has the focus, so keep the last document.
    this.#document = vscode.window.activeTextEditor?.document.uri ?? ifInTab(this.#document);
    const folder = this.server.folderOf(this.#document)?.folder;
    const document = this.#document?.toString();
    const [concepts, rowsChanged] = await Promise.all([
      folder ? this.server.request(ConceptsRequest, { folder, document, everywhere: true }) : [],
      this.#answers.haveChanged(),
    ]);
    const shown = [folder, document, concepts];
    if (!rowsChanged && isDeepStrictEqual(shown, this.#shown)) return;

    this.#shown = shown;
    this.#answers.startDrawing();
    const nodes = new TreeNodes(this.server, this.#answers, folder ?? '');
    const here = concepts.filter(({ inDocument }) => inDocument);
    // The whole list keeps one order, whichever file is active.
    const all = concepts.toSorted((a, b) => BY_NAME.compare(a.name, b.name));
    this.#roots = [
      ...(here.length > 0 ? [nodes.group('In This File', here)] : []),
      ...(all.length > 0 ? [nodes.group('All Concepts', all)] : []),
    ];
    this.#changed.fire();
  }
}

function ifInTab(uri: vscode.Uri | undefined): vscode.Uri | undefined {
  const inputs = vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs.map(({ input }) => input));
  const holdsIt = (input: unknown): boolean =>
    input instanceof vscode.TabInputText && input.uri.toString() === uri?.toString();
  return inputs.some(holdsIt) ? uri : undefined;
}
