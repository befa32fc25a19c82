// npm run bench: builds, then runs test/bench/main.ts. `npm run bench -- --help` lists the options.
import { spawnSync } from 'node:child_process';
import { installPackages, npm, ROOT } from './support/programs.mjs';

installPackages();
npm('run', '--silent', 'build');
const { build } = await import('esbuild');
const outfile = `${ROOT}/dist/bench/main.cjs`;
await build({
  entryPoints: [`${ROOT}/test/bench/main.ts`],
  outfile,
  bundle: true,
  platform: 'node',
  mainFields: ['module', 'main'],
  external: ['@vscode/ripgrep', 'commonmark-spec', '#built/*'],
  logLevel: 'warning',
});
const { status } = spawnSync(process.execPath, ['--expose-gc', outfile, ...process.argv.slice(2)], {
  cwd: ROOT,
  stdio: 'inherit',
});
process.exitCode = status ?? 1;
