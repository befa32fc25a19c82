/** The two formats that GitHub shows on a pull request: annotations and SARIF. Paths are from the repository's root. */
import { version } from '../../../../package.json';
import { DIAGNOSTICS } from '../../core/features/diagnostics/index';
import { pathFrom } from '../../core/text/paths';
import { realPath, statOf } from '../../host/disk';
import { resolvePath } from '../../host/paths';
import type { Check, Located } from '../../services/check/check';
import { printable } from '../support/output';
import { shownPath } from '../support/paths';

export function annotationOf({ path, range: { start, end }, severity, code, message }: Located): string {
  const escaped = (text: string, signs: RegExp): string => printable(text.replace(signs, encodeURIComponent));
  const columns = start.line === end.line && end.character > start.character;
  const properties = Object.entries({
    title: code,
    file: inRepository(path),
    line: start.line + 1,
    endLine: end.line + 1,
    ...(columns && { col: start.character + 1, endColumn: end.character }),
  }).map(([name, value]) => `${name}=${escaped(String(value), /[%\r\n:,]/g)}`);
  const level = severity === 'error' || severity === 'warning' ? severity : 'notice';
  return `::${level} ${properties.join(',')}::${escaped(message, /[%\r\n]/g)}`;
}

/** An annotation about the run as a whole. The message is our own text, so it is not escaped. */
export function noticeOf(title: string, message: string): string {
  return `::notice title=${title}::${message}`;
}

export function sarifOf({ findings: reported, old }: Check): unknown {
  const findings = [...reported.filter(({ baselined }) => !baselined), ...(old ?? [])];
  const rules = [...new Set(findings.map(({ code }) => code))].map((id) => {
    const { summary, help } = DIAGNOSTICS[id];
    return { id, shortDescription: { text: summary }, fullDescription: { text: summary }, help: { text: help } };
  });
  const results = findings.map(({ path, range: { start, end }, severity, code, message, baselined, rule, link }) => ({
    ruleId: code,
    baselineState: old && (baselined ? 'unchanged' : 'new'),
    properties: rule && { rule, link },
    level: severity === 'error' || severity === 'warning' ? severity : 'note',
    // Braces and brackets are escaped, as SARIF reads them as a placeholder and a link.
    message: { text: message.replace(/[{}]/g, '$&$&').replace(/[[\]]/g, '\\$&') },
    locations: [
      {
        physicalLocation: {
          artifactLocation: { uri: inRepository(path).split('/').map(encodeURIComponent).join('/') },
          region: {
            startLine: start.line + 1,
            startColumn: start.character + 1,
            endLine: end.line + 1,
            endColumn: end.character + 1,
          },
        },
      },
    ],
  }));
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver: { name: 'Terraphim Lens', version, rules } }, columnKind: 'utf16CodeUnits', results }],
  };
}

function inRepository(path: string): string {
  const file = realPath(path);
  for (let folder = file; folder !== resolvePath(folder, '..');) {
    folder = resolvePath(folder, '..');
    if (statOf(`${folder}/.git`)) return pathFrom(folder, file);
  }
  return shownPath(path);
}
