import { CreateFile, TextDocumentEdit, type CancellationToken } from 'vscode-languageserver/node';
import { isOfDroppedTerm } from '../core/features/authoring/replacements';
import { avoidedTermsOf } from '../core/features/diagnostics/avoided-terms';
import { findingsIn } from '../core/features/diagnostics/findings';
import { touches, type Edit } from '../core/text/span';
import { pathOfUri } from '../host/uris';
import type { Project } from '../project/project';
import type { View } from '../project/view';
import {
  AvoidedTermsRequest,
  ReplaceEverywhereRequest,
  SettleSpellingRequest,
  type PlannedReplacements,
  type Replacement,
} from '../protocol';
import { planOnSteadyGlossary } from '../services/authoring/plan';
import {
  planReplacing,
  planSettling,
  type ReplacedFile,
  type ReplacementPlan,
} from '../services/authoring/replace-everywhere';
import { cancellable, projectOf, type LspSession } from './session';

/** The preview groups its tick boxes by these annotations. Those that need confirmation start unticked. */
const ANNOTATIONS = {
  rule: { label: 'The rule' },
  sure: { label: 'Sure replacements' },
  unsure: { label: 'Read these first', needsConfirmation: true },
};

export function registerReplaceEverywhere(session: LspSession): void {
  const { connection, documents, reporter } = session;
  const projectAt = (uri: string): Project => documents.projectOf(uri) ?? projectOf(session, uri);

  async function answer(
    uri: string,
    token: CancellationToken,
    work: (view: View, signal: AbortSignal) => Promise<ReplacementPlan>,
  ): Promise<PlannedReplacements> {
    const project = projectAt(uri);
    await project.loadedView();
    const plan = await cancellable(token, (signal) => planOnSteadyGlossary(project, (view) => work(view, signal)));
    const { files, ruleIn, left, alternatives } = plan;
    // Do not warn yet if there are alternatives, since the client will ask again with one of them.
    if (alternatives.length === 0) reporter.warn('Not everything can be replaced.', plan.omissions ?? []);
    const used = new Set<string>();
    const documentChanges = files.flatMap((file) => {
      const [target, edits] = [documents.uriOf(file.path), editsOf(file)];
      for (const { annotationId } of edits) used.add(annotationId);
      const creation = file.isNew ? [CreateFile.create(target, undefined, 'rule')] : [];
      return [...creation, TextDocumentEdit.create({ uri: target, version: null }, edits)];
    });
    const changeAnnotations = Object.fromEntries(Object.entries(ANNOTATIONS).filter(([id]) => used.has(id)));
    return {
      edit: { documentChanges, changeAnnotations },
      ruleIn: ruleIn && documents.uriOf(ruleIn),
      left,
      alternatives,
    };
  }

  connection.onRequest(SettleSpellingRequest, ({ uri, ...forms }, token) =>
    answer(uri, token, (view, signal) => planSettling(view, pathOfUri(uri) ?? view.root, forms, signal)),
  );

  connection.onRequest(ReplaceEverywhereRequest, ({ uri, ...dropped }, token) =>
    answer(uri, token, (view, signal) => planReplacing(view, dropped, signal)),
  );

  connection.onRequest(AvoidedTermsRequest, async ({ uri, position }) => {
    const cursor = position && (await documents.cursorOf({ textDocument: { uri }, position }));
    const at = cursor && { start: cursor.offset, end: cursor.offset };
    const finding = at && findingsIn(cursor.analysis).find((one) => isOfDroppedTerm(one) && touches(one, at));
    if (finding) return { atPosition: finding.subject, terms: [] };
    return { terms: avoidedTermsOf((await projectAt(uri).loadedView()).graph) };
  });
}

function editsOf({ lines, edits, replacements }: ReplacedFile): Replacement[] {
  const annotated = (edit: Edit, annotationId: Replacement['annotationId'], uses: number): Replacement => ({
    range: lines.rangeOf(edit),
    newText: edit.text,
    annotationId,
    uses,
  });
  return [
    ...edits.map((edit) => annotated(edit, 'rule', 0)),
    ...replacements.map((one) => annotated(one, one.isSure ? 'sure' : 'unsure', one.uses)),
  ];
}
