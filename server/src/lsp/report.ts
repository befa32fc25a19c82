import { posix } from 'node:path';
import { resolvePath } from '../host/paths';
import { pathOfUri, uriOfPath } from '../host/uris';
import type { Project } from '../project/project';
import {
  ExportReportRequest,
  FindPlaceRequest,
  ReportProgressNotification,
  ReportRequest,
  type ReportAction,
} from '../protocol';
import { findPlace } from '../services/report/page/find-place';
import type { TabAction } from '../services/report/page/tab';
import type { Place, TerminologyReport } from '../services/report/rows';
import { cancellable, explaining, projectOf, refusal, viewOf, type LspSession } from './session';

/** The report's code is loaded when one is first asked for. */
export function registerReport(session: LspSession): void {
  const { connection } = session;
  /** The report that each tab shows, so that an export is instant and matches it. */
  const shown = new WeakMap<Project, TerminologyReport>();

  connection.onRequest(ReportRequest, ({ folder }, token) =>
    cancellable(token, async (signal) => {
      const { terminologyReport } = await import('../services/report/report');
      const { reportTab } = await import('../services/report/page/tab');
      const project = projectOf(session, folder);
      const view = await project.loadedView();
      const onProgress = (percent: number): void =>
        void connection.sendNotification(ReportProgressNotification, { folder, percent }).catch(() => {});
      const report = await terminologyReport(view, { signal, onProgress });
      shown.set(project, report);
      const { actions, ...drawn } = reportTab(report);
      const uriOf = (place: Place | undefined): string =>
        place ? uriOfPath(resolvePath(view.root, place.path)) : folder;
      return { ...drawn, actions: actions.map((action) => actionOf(action, uriOf)) };
    }),
  );

  connection.onRequest(
    ExportReportRequest,
    explaining(async (params) => {
      const project = projectOf(session, params.folder);
      const report = shown.get(project);
      if (!report) throw refusal('Refresh the report first.');
      const { root } = project.view();
      if (params.format === 'markdown') {
        const { linkerFor } = await import('../services/report/links');
        const { markdownOf } = await import('../services/report/markdown');
        return markdownOf(report, await linkerFor(root));
      }
      const { reportPage } = await import('../services/report/page/index');
      return reportPage(report, posix.relative(posix.dirname(pathOfUri(params.target) ?? root), root) || '.');
    }),
  );

  connection.onRequest(
    FindPlaceRequest,
    explaining(({ uri, ...place }) => findPlace(viewOf(session, uri).read(pathOfUri(uri)!), place) ?? null),
  );
}

function actionOf(action: TabAction, uriOf: (place: Place | undefined) => string): ReportAction {
  switch (action.kind) {
    case 'open':
      return { kind: 'open', uri: uriOf(action.place), range: action.place.range, preview: action.place.preview };
    case 'keep': {
      const { row, form } = action;
      const others = row.forms.filter((other) => other !== form).map(({ text }) => text);
      return { kind: 'keep', uri: uriOf(row.forms[0]?.places[0]), keep: form.text, others };
    }
    case 'define': {
      const { text, aliases, definition, places } = action.row;
      return {
        kind: 'define',
        uri: uriOf(definition?.place ?? places[0]),
        name: text,
        aliases,
        description: definition?.text,
      };
    }
    case 'replace':
      return { kind: 'replace', uri: uriOf(action.row.places[0]), term: action.row.text };
    case 'find':
    case 'adopt':
      return action;
  }
}
