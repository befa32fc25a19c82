// Checks a pull request's description against the checklist in LENS_CHECKLIST, for action.sh.
// Anybody can write a description, so it goes from the event's file to standard input, and is never printed.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { fileURLToPath } from 'node:url';

const AGENT = fileURLToPath(new URL('../dist/terraphim-agent.js', import.meta.url));

/** @param {string} level @param {string} message */
function annotate(level, message) {
  console.log(`::${level} title=checklist::${message.replace(/[%\r\n]/g, encodeURIComponent)}`);
}

/** @param {string | undefined} checklist @param {string | undefined} eventFile @returns {number} */
function checkDescription(checklist, eventFile) {
  const pullRequest = eventFile && JSON.parse(fs.readFileSync(eventFile, 'utf8')).pull_request;
  if (!pullRequest) {
    annotate('notice', 'This run is not for a pull request, so there is no description to check.');
    return 0;
  }
  const { status, stdout } = spawnSync(process.execPath, [AGENT, 'validate', `--checklist=${checklist}`, '--json'], {
    input: pullRequest.body ?? '',
    encoding: 'utf8',
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  /** @type {{ passed: boolean, items: { name: string, verdict: string }[], errors: [{ message: string }] }} */
  const report = JSON.parse(stdout);
  if (status !== 0) {
    annotate('error', report.errors[0].message);
    return status ?? 1;
  }
  for (const { name, verdict } of report.items.filter((item) => item.verdict !== 'covered'))
    annotate('error', `The description does not cover “${name.replaceAll('_', ' ')}”: ${verdict}.`);
  return report.passed ? 0 : 1;
}

process.exitCode = checkDescription(process.env.LENS_CHECKLIST, process.env.GITHUB_EVENT_PATH);
