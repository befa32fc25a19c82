import { pathOfUri, uriOfPath } from '../host/uris';
import type { View } from '../project/view';
import { AddSynonymRequest, AdoptGlossaryRequest, CreateConceptsRequest, SetUpRequest } from '../protocol';
import { planNewConcepts, planNewSynonym } from '../services/authoring/plan';
import { adoptGlossary } from '../services/setup/adopt';
import { copyTemplate } from '../services/setup/starters';
import { workspaceEditOf } from './convert';
import { explaining, projectOf, refusal, type LspSession } from './session';

export function registerAuthoring(session: LspSession): void {
  const { connection, documents } = session;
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
      return { edit: workspaceEditOf(plan, documents), files: plan.files.map(({ path }) => uriOfPath(path)) };
    }),
  );

  connection.onRequest(
    AddSynonymRequest,
    explaining(({ uri, id, term }) => workspaceEditOf(planNewSynonym(currentView(uri), id, term), documents)),
  );

  connection.onRequest(
    AdoptGlossaryRequest,
    explaining(({ uri }) => {
      const path = pathOfUri(uri);
      if (!path) throw refusal('Save the file in the workspace first.');
      const { concepts, config } = adoptGlossary(projectOf(session, uri), path);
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
