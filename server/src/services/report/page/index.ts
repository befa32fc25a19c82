/** The report as one file with no script and nothing to fetch, so that it can be mailed or attached anywhere. */
import { createHash } from 'node:crypto';
import { encodePath } from '../../../core/text/escapes';
import type { Place, TerminologyReport } from '../rows';
import { plainText, titleOf } from '../wording';
import { reportBody } from './body';
import { markup } from './markup';
import type { Medium } from './medium';
import { FILE_STYLES, REPORT_STYLES } from './styles';

/** The places listed for each word. They make up most of the file's size, which must be small enough for a chat. */
const MOST_PLACES_IN_FILE = { ofUsual: 1, ofOther: 5 };

/** `toProject` is the relative path from the file's folder to the project, and is where the links start. */
export function reportPage(report: TerminologyReport, toProject = '.'): string {
  const styles = FILE_STYLES + REPORT_STYLES;
  const hash = createHash('sha256').update(styles).digest('base64');
  const medium: Medium = {
    mostPlaces: MOST_PLACES_IN_FILE,
    link: (place, content) => markup`<a class="place" href="${hrefOf(place, toProject)}">${content}</a>`,
  };
  // The `generator` tag marks the page as generated, so Lens skips it if it is saved in the project.
  const head = markup`
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; base-uri 'none'; form-action 'none'; style-src 'sha256-${hash}'">
    <meta name="generator" content="Terraphim Lens">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${plainText(titleOf(report))}</title>`;
  const body = markup`<main class="report">${reportBody(report, medium)}</main><footer>Made by Terraphim Lens</footer>`;
  return `<!doctype html>\n<html lang="en"><head>${head.html}<style>${styles}</style></head>\n<body>${body.html}</body></html>\n`;
}

/** The link starts with `toProject`, so no path can be read as a scheme or a host. */
function hrefOf({ path, range }: Place, toProject: string): string {
  return `${encodePath(`${toProject}/${path}`)}#L${range.start.line + 1}`;
}
