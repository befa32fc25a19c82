/**
 * Ticks each step of the walkthrough when it has really been done. VS Code would tick it when its command starts, even
 * if the user then cancels.
 */
import * as vscode from 'vscode';
import { CompletionRequest, HoverRequest, type CompletionList } from 'vscode-languageclient';
import { ReportRequest, SearchRequest, type SearchResponse } from '../../server/src/protocol';
import type { ServerConnection } from './server-connection';

type Step = 'report' | 'setUp' | 'write' | 'search' | 'grow';

const done = new Set<Step>();

/** Sets the context key that completes the step in package.json. */
export function completeStep(step: Step): void {
  if (!done.has(step)) void vscode.commands.executeCommand('setContext', `terraphim.walkthrough.${step}`, true);
  done.add(step);
}

export function registerWalkthrough(context: vscode.ExtensionContext, server: ServerConnection): void {
  context.subscriptions.push(
    server.onStatus((folders) => {
      if (folders.some(({ concepts, rules }) => concepts + rules > 0)) completeStep('setUp');
    }),
  );
  const inner = server.middleware.sendRequest;
  server.middleware.sendRequest = async (type, params, token, next) => {
    const answer = await (inner ? inner(type, params, token, next) : next(type, params, token));
    const step = answer ? stepShownBy(typeof type === 'string' ? type : type.method, answer) : undefined;
    if (step) completeStep(step);
    return answer;
  };
}

function stepShownBy(method: string, answer: unknown): Step | undefined {
  if (method === ReportRequest.method) return 'report';
  if (method === HoverRequest.method) return 'write';
  if (method === CompletionRequest.method && (answer as CompletionList).items.length > 0) return 'write';
  return method === SearchRequest.method && (answer as SearchResponse).results.length > 0 ? 'search' : undefined;
}
