import * as vscode from 'vscode';
import type { Location, RequestType } from 'vscode-languageclient';
import {
  ConceptDetailsRequest,
  MentionsRequest,
  type ConceptSummary,
  type EdgeKind,
} from '../../../server/src/protocol';
import { EDGE_NAMES } from '../graph/edge-names';
import type { ServerConnection } from '../server-connection';
import type { Answers } from './answers';

/** A row of the Concepts tree. Its children are fetched when it is expanded. */
export interface TreeNode extends vscode.TreeItem {
  children?: () => TreeNode[] | Promise<TreeNode[]>;
  concept?: ConceptSummary;
  folder?: string;
  /** On the row of an avoided term, `uri` and `term` are the arguments of Replace Everywhere. */
  uri?: string;
  term?: string;
}

/** A concept in the tree. One that is listed under Related also has the kind of edge that leads to it. */
type Listed = ConceptSummary & { kind?: EdgeKind };

/** VS Code copies every child of an expanded row to the window, so a longer list is split into ranges. */
const MOST_ROWS = 250;

const { Collapsed, Expanded } = vscode.TreeItemCollapsibleState;

/** Builds the rows for one folder. A row's id is its path in the tree, which keeps it expanded across refreshes. */
export class TreeNodes {
  constructor(
    private readonly server: ServerConnection,
    private readonly answers: Answers,
    private readonly folder: string,
  ) {}

  group(label: string, concepts: ConceptSummary[]): TreeNode {
    const id = `${this.folder}/${label}`;
    const description = concepts.length.toLocaleString('en');
    return { id, label, description, collapsibleState: Expanded, children: () => this.#concepts(id, concepts) };
  }

  #concepts(parent: string, concepts: Listed[]): TreeNode[] {
    return inRanges(parent, concepts, {
      name: ({ name }) => name,
      node: (concept) => this.#concept(`${parent}/${concept.id}`, concept),
    });
  }

  #concept(id: string, concept: Listed): TreeNode {
    return {
      id,
      concept,
      folder: this.folder,
      label: concept.name,
      description: concept.kind && concept.kind !== 'named' ? EDGE_NAMES[concept.kind] : concept.description,
      tooltip: concept.description || concept.name,
      iconPath: new vscode.ThemeIcon('book'),
      contextValue: 'concept',
      collapsibleState: Collapsed,
      command: concept.location && this.#open(concept.location),
      children: () => this.#details(id, concept),
    };
  }

  async #details(parent: string, { id }: ConceptSummary): Promise<TreeNode[]> {
    const details = await this.#ask(ConceptDetailsRequest, id);
    if (!details) return [];
    const terms: TreeNode[] = [
      ...details.terms.map((label) => ({ label, iconPath: new vscode.ThemeIcon('symbol-text') })),
      ...details.avoided.map((term) => ({
        label: term,
        description: 'avoid',
        iconPath: new vscode.ThemeIcon('warning'),
        contextValue: 'avoided',
        uri: this.folder,
        term,
      })),
    ];
    const section = (label: string, icon: string, count: number): TreeNode => ({
      id: `${parent}/${label}`,
      label,
      description: count.toLocaleString('en'),
      iconPath: new vscode.ThemeIcon(icon),
      collapsibleState: Collapsed,
    });
    const { related, uses } = details;
    const sections = [
      { ...section('Terms', 'tag', terms.length), children: () => terms },
      {
        ...section('Related', 'type-hierarchy', related.length),
        children: () => this.#concepts(`${parent}/Related`, related),
      },
    ].filter(({ description }) => description !== '0');
    const mentions = section('Mentions', 'references', uses);
    return [...sections, { ...mentions, children: () => this.#mentions(`${parent}/Mentions`, id) }];
  }

  async #mentions(parent: string, id: string): Promise<TreeNode[]> {
    const mentions = await this.#ask(MentionsRequest, id);
    if (mentions.length === 0) return [{ label: '', description: 'Not mentioned in this folder' }];
    const active = vscode.window.activeTextEditor?.document.uri.toString();
    const fileOf = ({ uri }: Location): string => vscode.workspace.asRelativePath(vscode.Uri.parse(uri), false);
    const ordered = mentions.toSorted((a, b) => Number(b.uri === active) - Number(a.uri === active));
    return inRanges(parent, ordered, {
      name: fileOf,
      node: (mention) => {
        const place = `${fileOf(mention)}:${mention.range.start.line + 1}`;
        return {
          label: place,
          description: mention.preview,
          tooltip: `${mention.preview}\n${place}, ${mention.linked ? 'linked' : 'not linked'}`,
          iconPath: new vscode.ThemeIcon(mention.linked ? 'link' : 'quote'),
          command: this.#open(mention),
        };
      },
    });
  }

  #ask<R>(type: RequestType<{ folder?: string; id: string }, R, void>, id: string): Promise<R> {
    const { server, folder } = this;
    return this.answers.get([type.method, folder, id].join('\n'), () => server.request(type, { folder, id }));
  }

  #open(location: Location): vscode.Command {
    const { uri, range } = this.server.fromProtocol.asLocation(location);
    return { title: 'Open', command: 'vscode.open', arguments: [uri, { selection: range }] };
  }
}

function inRanges<T>(
  parent: string,
  items: T[],
  show: { name: (item: T) => string; node: (item: T) => TreeNode },
): TreeNode[] {
  if (items.length <= MOST_ROWS) return items.map(show.node);
  return Array.from({ length: Math.ceil(items.length / MOST_ROWS) }, (_, index) => {
    const range = items.slice(index * MOST_ROWS, (index + 1) * MOST_ROWS);
    const id = `${parent}/${index}`;
    const label = `${show.name(range[0]!)} – ${show.name(range.at(-1)!)}`;
    return { id, label, collapsibleState: Collapsed, children: () => range.map(show.node) };
  });
}
