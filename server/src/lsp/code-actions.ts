import { CodeActionKind, type CodeAction } from 'vscode-languageserver/node';
import { quickFixesAt, type QuickFix } from '../core/features/diagnostics/quick-fixes';
import { linkAll } from '../core/features/links/link-terms';
import type { Analysis } from '../core/match/analysis';
import type { Edit } from '../core/text/span';
import { IGNORE_TERM_COMMAND, IgnoreTermRequest, REPLACE_EVERYWHERE_COMMAND } from '../protocol';
import { addToSettings } from '../services/setup/settings';
import { textEdits } from './convert';
import { diagnosticOf } from './diagnostics';
import { explaining, refusal, type LspSession } from './session';
import { written } from './writes';

export const LINK_TERMS_KIND = 'source.linkTerms.terraphim';

export function registerCodeActions({ connection, documents, client }: LspSession): void {
  connection.onCodeAction(async ({ textDocument: { uri }, range, context: { only } }) => {
    const analysis = await documents.analysisOf(uri);
    if (!analysis) return [];
    const isWanted = (kind: string): boolean =>
      only?.some((wanted) => `${kind}.`.startsWith(`${wanted}.`) || wanted === '') ?? true;
    const fixes = isWanted(CodeActionKind.QuickFix) ? quickFixesAt(analysis, analysis.lines.spanOf(range)) : [];
    const actions = fixes
      .filter((fix) => client.hasOurCommands || !('replaceTerm' in fix))
      .map((fix) => quickFixAction(fix, uri, analysis));
    const links = isWanted(LINK_TERMS_KIND) && analysis.graph.concepts.length > 0 ? linkAll(analysis) : [];
    if (links.length > 0) {
      const caveat = links.some((link) => link.editorOnly) ? ' (kg: links work only in the editor)' : '';
      actions.push({
        title: `Link all glossary terms${caveat}`,
        kind: LINK_TERMS_KIND,
        edit: editOf(links, uri, analysis),
      });
    }
    return actions;
  });

  const ignoreTerm = (command: string, [uri, term]: unknown[]): object => {
    const project = typeof uri === 'string' ? documents.projectOf(uri) : undefined;
    if (command !== IGNORE_TERM_COMMAND || !project || typeof term !== 'string' || term.trim() === '') {
      throw refusal(`The one command is ${IGNORE_TERM_COMMAND}. It takes a document's URI and a term.`);
    }
    project.catchUp();
    addToSettings(project, { ignoreTerms: [term] });
    return {};
  };

  connection.onExecuteCommand(
    explaining(({ command, arguments: args }) => {
      ignoreTerm(command, args ?? []);
      return null;
    }),
  );

  connection.onRequest(
    IgnoreTermRequest,
    explaining((params) => written(params, () => ignoreTerm(IGNORE_TERM_COMMAND, [params.uri, params.term]))),
  );
}

function quickFixAction(fix: QuickFix, uri: string, analysis: Analysis): CodeAction {
  const { title, finding } = fix;
  const action = {
    title,
    kind: CodeActionKind.QuickFix,
    diagnostics: finding && [diagnosticOf(finding, analysis.lines)],
  };
  // This is a command, since an edit would leave the config open and unsaved.
  if ('ignoreTerm' in fix)
    return { ...action, command: { title, command: IGNORE_TERM_COMMAND, arguments: [uri, fix.ignoreTerm] } };
  if ('replaceTerm' in fix) {
    const args = [{ uri, term: fix.replaceTerm }];
    return { ...action, command: { title, command: REPLACE_EVERYWHERE_COMMAND, arguments: args } };
  }
  return { ...action, isPreferred: fix.sure || undefined, edit: editOf(fix.edits, uri, analysis) };
}

function editOf(edits: Edit[], uri: string, analysis: Analysis): CodeAction['edit'] {
  return { changes: { [uri]: textEdits(edits, analysis.lines) } };
}
