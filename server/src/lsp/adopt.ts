import { NEVER_SETTING } from '../core/features/links/never-linked';
import { pathOfUri, uriOfPath } from '../host/uris';
import type { View } from '../project/view';
import { AdoptGlossaryRequest, AdoptRequest, SurveyRequest, type FoundGlossary } from '../protocol';
import { adopt, adoptFile, isAdoptable, isNew } from '../services/adopt/adopt';
import { learnNeverLinked, type LearnedTerm } from '../services/adopt/never-linked';
import { survey, type SurveyedSource } from '../services/adopt/survey';
import { gainOf, lessonOf, neverLinkedGainOf, reservationOf, summaryOf } from '../services/adopt/wording';
import { cancellable, explaining, projectOf, refusal, viewOf, type LspSession } from './session';
import { written } from './writes';

export function registerAdopt(session: LspSession): void {
  const { connection } = session;
  /** The terms that the last survey learned, and from which sources, so that Set Up reads the pages only once. */
  const shown = new WeakMap<View, { sources: string; terms: LearnedTerm[] }>();

  connection.onRequest(SurveyRequest, ({ folder }, token) =>
    cancellable(token, async (signal) => {
      const view = viewOf(session, folder).whole;
      const sources = await survey(view, signal);
      const terms = await learnNeverLinked(view, sources.filter(isNew), signal);
      shown.set(view, { sources: keyOf(sources.filter(isNew)), terms });
      const found = sources.filter(({ state }) => state !== 'in-use').map(foundOf);
      const names = [...new Set(terms.map(({ name }) => name))];
      if (terms.length > 0)
        found.push({ path: NEVER_SETTING, summary: lessonOf(terms), terms: names, isUsable: true, leftOut: [] });
      return found;
    }),
  );

  connection.onRequest(
    AdoptRequest,
    explaining(async ({ folder, paths, isDryRun }) => {
      const project = projectOf(session, folder);
      project.catchUp();
      const view = project.view();
      const sources = await survey(view);
      const chosen = sources.filter((source) => isAdoptable(source) && paths.includes(source.setting.path));
      const lesson = shown.get(view);
      shown.delete(view);
      const terms = lesson?.sources === keyOf(chosen) ? lesson.terms : await learnNeverLinked(view, chosen);
      const takesTerms = terms.length > 0 && paths.includes(NEVER_SETTING);
      const gains = [
        ...(chosen.length > 0 || !takesTerms ? [gainOf(chosen)] : []),
        ...(takesTerms ? [neverLinkedGainOf(terms)] : []),
      ];
      return written({ isDryRun }, () => {
        const config = adopt(project, sources, { sources: chosen, terms, takesTerms });
        return { config: config && uriOfPath(config), gain: gains.join(', and ') };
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

function keyOf(sources: SurveyedSource[]): string {
  return JSON.stringify(sources.map(({ setting }) => setting));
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
