import { pathOfUri, uriOfPath } from '../host/paths';
import { AddSynonymRequest, AdoptGlossaryRequest, CreateConceptsRequest, SetUpRequest } from '../protocol';
import { planNewConcepts, planNewSynonym } from '../services/authoring/plan';
import { adoptGlossary, copyTemplate } from '../services/setup/starters';
import { workspaceEditOf } from './convert';
import { explaining, projectOf, refusal, type Session } from './session';

export function registerAuthoring(session: Session): void {
  const { connection, documents, workspace } = session;

  connection.onRequest(
    CreateConceptsRequest,
    explaining(({ uri, concepts }) => {
      const plan = planNewConcepts(workspace, documents.projectOf(uri) ?? projectOf(session, uri), concepts);
      return { edit: workspaceEditOf(plan, documents), files: plan.files.map(({ path }) => uriOfPath(path)) };
    }),
  );

  connection.onRequest(
    AddSynonymRequest,
    explaining(({ uri, id, term }) =>
      workspaceEditOf(
        planNewSynonym(workspace, documents.projectOf(uri) ?? projectOf(session, uri), id, term),
        documents,
      ),
    ),
  );

  connection.onRequest(
    AdoptGlossaryRequest,
    explaining(({ uri }) => {
      const path = pathOfUri(uri);
      if (!path) throw refusal('Save the file in the workspace first.');
      const { concepts, config } = adoptGlossary(projectOf(session, uri), path, workspace.buffers.get(path));
      return { concepts, config: uriOfPath(config) };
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
