import Mocha from 'mocha';
import fs from 'node:fs';
import path from 'node:path';

/** What the editor calls. Failures go into a report beside the bundle, for the test to show whole. */
export async function run() {
  const mocha = new Mocha({ timeout: 60_000 });
  // Defines `describe` and `it`, as Mocha would before loading a file itself.
  mocha.suite.emit('pre-require', globalThis, 'suite', mocha);
  await import('./suite');
  const report = { passed: [], failed: [] };
  await new Promise((resolve) => {
    mocha
      .run(resolve)
      .on('pass', (test) => report.passed.push(test.fullTitle()))
      .on('fail', (test, error) => report.failed.push(`${test.fullTitle()}: ${error.message}`));
  });
  fs.writeFileSync(path.join(__dirname, 'host-report.json'), JSON.stringify(report));
}
