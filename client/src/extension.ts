import type MarkdownIt from 'markdown-it';
import type * as vscode from 'vscode';
import { registerAssistants } from './assistants/register-assistants';
import { registerConceptAuthoring } from './authoring/create-concept';
import { registerIgnoreTerm } from './authoring/ignore-term';
import { registerLinkTerms } from './authoring/link-terms';
import { registerReplaceEverywhere } from './authoring/replace-everywhere';
import { registerSaveMoves } from './authoring/save-moves';
import { registerSetUp } from './authoring/set-up';
import { registerShowEdits } from './authoring/show-edits';
import { registerSuggestConcepts } from './authoring/suggest-concepts';
import { registerCheckAgainst } from './check-against';
import { registerSuggestWhileTyping } from './completion/suggest-while-typing';
import { registerNavigation } from './concepts/navigation';
import { previewLinks } from './concepts/preview-links';
import { registerConceptsTree } from './concepts/tree';
import { registerPreview } from './edits/preview';
import { registerUndo } from './edits/report';
import { watchTyping } from './edits/typing';
import { registerEvaluate } from './evaluate';
import { registerGraph } from './graph/register-graph';
import { registerManual } from './manual';
import { registerReport } from './report/register-report';
import { registerRoles } from './roles';
import { registerSearch } from './search/register-search';
import { ServerConnection } from './server-connection';
import { registerStatus } from './status';
import { registerWalkthrough } from './walkthrough';

const FEATURES = [
  registerStatus,
  registerRoles,
  registerSuggestWhileTyping,
  registerPreview,
  registerUndo,
  watchTyping,
  registerIgnoreTerm,
  registerLinkTerms,
  registerCheckAgainst,
  registerNavigation,
  registerConceptsTree,
  registerConceptAuthoring,
  registerReplaceEverywhere,
  registerSuggestConcepts,
  registerShowEdits,
  registerSaveMoves,
  registerSetUp,
  registerAssistants,
  registerEvaluate,
  registerReport,
  registerWalkthrough,
  registerManual,
];

let running: ServerConnection | undefined;

export function activate(context: vscode.ExtensionContext): { extendMarkdownIt: (markdown: MarkdownIt) => MarkdownIt } {
  const server = (running = new ServerConnection(context));
  for (const register of FEATURES) register(context, server);
  const { onConcepts } = registerSearch(context, server);
  registerGraph(context, server, onConcepts);
  return { extendMarkdownIt: previewLinks(context, server) };
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}
