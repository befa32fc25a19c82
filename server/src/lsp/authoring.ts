import { isProgram } from '../core/documents/formats/format';
import { documentFormatOf } from '../core/documents/formats/index';
import { termInSelection } from '../core/features/authoring/selection';
import { descriptionAsMarkdown } from '../core/glossary/formats/markdown/authoring';
import { LineIndex } from '../core/text/lines';
import { applyEdits } from '../core/text/span';
import { pathOfUri, uriOfPath } from '../host/uris';
import type { View } from '../project/view';
import {
  AddSynonymRequest,
  CheckTermRequest,
  CreateConceptsRequest,
  SelectedTermRequest,
  SetUpRequest,
  type CreatedConcepts,
  type TermParams,
} from '../protocol';
import { checkName, checkSynonym } from '../services/authoring/check-term';
import { planNewConcepts, planNewSynonym, sortOutConcepts, type ConceptsPlan } from '../services/authoring/new-terms';
import { copyTemplate } from '../services/setup/starters';
import { workspaceEditOf } from './convert';
import { objectionOf } from './objection';
import { explaining, projectOf, type LspSession } from './session';
import { written } from './writes';

export function registerAuthoring(session: LspSession): void {
  const { connection, documents, reporter } = session;
  // The view after catching up with the disk, since an edit must fit the files as they are now.
  const currentView = (uri: string): View => {
    const project = documents.projectOf(uri) ?? projectOf(session, uri);
    project.catchUp();
    const path = pathOfUri(uri);
    return path ? project.view().at(path) : project.view().here;
  };

  connection.onRequest(
    CreateConceptsRequest,
    explaining((params) => {
      const view = currentView(params.uri);
      const wanted = params.concepts.map((concept) => ({ ...concept, name: termOf(concept.name, params) }));
      const { fit, refused } = params.skipsRefused ? sortOutConcepts(view, wanted) : { fit: wanted, refused: [] };
      const plan = planNewConcepts(view, fit, params.isMeant);
      reporter.inform(plan.notice);
      return {
        edit: workspaceEditOf(plan, documents),
        files: plan.files.map(({ path }) => uriOfPath(path)),
        names: plan.names,
        ...placesOfDescription(plan, fit.at(-1)?.description),
        refused: refused.map(objectionOf),
      };
    }),
  );

  connection.onRequest(
    AddSynonymRequest,
    explaining((params) => {
      const plan = planNewSynonym(currentView(params.uri), params.id, termOf(params.term, params), params.isMeant);
      reporter.inform(plan.notice);
      return workspaceEditOf(plan, documents);
    }),
  );

  connection.onRequest(
    CheckTermRequest,
    explaining(({ uri, term, use }) => {
      const { refusal, advice } = (use === 'name' ? checkName : checkSynonym)(currentView(uri), term);
      return { objection: refusal && objectionOf(refusal), advice };
    }),
  );

  connection.onRequest(SelectedTermRequest, ({ uri, selection }) => termOf(selection, { uri }));

  connection.onRequest(
    SetUpRequest,
    explaining(({ folder, template, isDryRun }) =>
      written({ isDryRun }, () => {
        const copied = copyTemplate(projectOf(session, folder), template);
        return { written: copied.written.map(uriOfPath), kept: copied.kept.map(uriOfPath) };
      }),
    ),
  );
}

function termOf(text: string, { uri, isVerbatim }: TermParams): string {
  return isVerbatim ? text : termInSelection(text, isProgram(documentFormatOf(pathOfUri(uri))));
}

function placesOfDescription(
  { files, describeAt }: ConceptsPlan,
  description = '',
): Pick<CreatedConcepts, 'describeAt' | 'described'> {
  const file = files.at(-1);
  if (!file || describeAt === undefined) return {};
  const lines = new LineIndex(applyEdits(file.lines.text, file.edits));
  const written = descriptionAsMarkdown(description);
  const start = written ? lines.text.lastIndexOf(written, describeAt) : -1;
  const described = start < 0 ? undefined : lines.rangeOf({ start, end: start + written.length });
  return { describeAt: lines.positionAt(describeAt), described };
}
