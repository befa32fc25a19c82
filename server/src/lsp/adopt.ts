import { pathOfUri, uriOfPath } from '../host/uris';
import { AdoptGlossaryRequest, AdoptRequest, SurveyRequest, type FoundGlossary } from '../protocol';
import { adopt, adoptFile, isAdoptable } from '../services/adopt/adopt';
import { survey, type SurveyedSource } from '../services/adopt/survey';
import { gainOf, reservationOf, summaryOf } from '../services/adopt/wording';
import { cancellable, explaining, projectOf, refusal, viewOf, type LspSession } from './session';
import { written } from './writes';

export function registerAdopt(session: LspSession): void {
  const { connection } = session;

  connection.onRequest(SurveyRequest, ({ folder }, token) =>
    cancellable(token, async (signal) => {
      const sources = await survey(viewOf(session, folder), signal);
      return sources.filter(({ state }) => state !== 'in-use').map(foundOf);
    }),
  );

  connection.onRequest(
    AdoptRequest,
    explaining(async ({ folder, paths, isDryRun }) => {
      const project = projectOf(session, folder);
      project.catchUp();
      const sources = await survey(project.view());
      const chosen = sources.filter((source) => isAdoptable(source) && paths.includes(source.setting.path));
      return written({ isDryRun }, () => {
        const config = adopt(project, sources, chosen);
        return { config: config && uriOfPath(config), gain: gainOf(chosen) };
      });
    }),
  );

  connection.onRequest(
    AdoptGlossaryRequest,
    explaining(({ uri, isDryRun }) => {
      const path = pathOfUri(uri);
      if (!path) throw refusal('Save the file in the workspace first.');
      return written({ isDryRun }, () => {
        const adopted = adoptFile(projectOf(session, uri), path);
        return { concepts: adopted.concepts, gain: gainOf([adopted]), config: uriOfPath(adopted.config) };
      });
    }),
  );
}

function foundOf(source: SurveyedSource): FoundGlossary {
  return {
    path: source.setting.path,
    summary: summaryOf(source),
    isUsable: isAdoptable(source),
    reservation: reservationOf(source),
    leftOut: source.leftOut.map(({ path, line, message }) => ({ uri: path && uriOfPath(path), line, message })),
  };
}
