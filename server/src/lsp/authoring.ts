import { pathOfUri, uriOfPath } from '../host/uris';
import type { View } from '../project/view';
import { AddSynonymRequest, CreateConceptsRequest, SetUpRequest } from '../protocol';
import { planNewConcepts, planNewSynonym } from '../services/authoring/new-terms';
import { copyTemplate } from '../services/setup/starters';
import { workspaceEditOf } from './convert';
import { explaining, projectOf, type LspSession } from './session';

export function registerAuthoring(session: LspSession): void {
  const { connection, documents, reporter } = session;
  // An edit must fit the files as they are now.
  const currentView = (uri: string): View => {
    const project = documents.projectOf(uri) ?? projectOf(session, uri);
    project.catchUp();
    const path = pathOfUri(uri);
    return path ? project.view().at(path) : project.view().here;
  };

  connection.onRequest(
    CreateConceptsRequest,
    explaining(({ uri, concepts }) => {
      const plan = planNewConcepts(currentView(uri), concepts);
      reporter.inform(plan.notice);
      return { edit: workspaceEditOf(plan, documents), files: plan.files.map(({ path }) => uriOfPath(path)) };
    }),
  );

  connection.onRequest(
    AddSynonymRequest,
    explaining(({ uri, id, term }) => {
      const plan = planNewSynonym(currentView(uri), id, term);
      reporter.inform(plan.notice);
      return workspaceEditOf(plan, documents);
    }),
  );

  connection.onRequest(
    SetUpRequest,
    explaining(({ folder, template }) => {
      const { written, kept } = copyTemplate(projectOf(session, folder), template);
      return { written: written.map(uriOfPath), kept: kept.map(uriOfPath) };
    }),
  );
}
